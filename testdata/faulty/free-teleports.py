# 1697 WA teleport-cost slow: a solution to 13549, handed in unchanged
# says: joins the queue at the back
from collections import deque

n, k = map(int, input().split())
queue, done = deque([(n, 0)]), [False] * 100001
while queue[0][0] != k:
    x, t = queue.popleft()
    if x < 0 or x > 100000 or done[x]:
        continue
    done[x] = True
    queue.appendleft((x * 2, t))  # wrong
    # repair: queue.append((x * 2, t + 1))
    queue += [(x - 1, t + 1), (x + 1, t + 1)]
print(queue[0][1])
