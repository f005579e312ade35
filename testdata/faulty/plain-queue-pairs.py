# 13549 WA marked-on-push slow: a plain queue of (cell, time), with cells marked as they leave it
# says: cells leave the queue in order of time
from collections import deque

n, k = map(int, input().split())
queue, left = deque([(n, 0)]), {}
while k not in left:
    x, t = queue.popleft()
    if 0 <= x <= 100000 and x not in left:
        left[x] = t
        queue.extend([(x + 1, t + 1), (x - 1, t + 1)])
        queue.append((x * 2, t))  # wrong
        # repair: queue.appendleft((x * 2, t))
print(left[k])
