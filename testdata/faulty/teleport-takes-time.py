# 13549 WA teleport-cost slow: a teleport takes a second, so a plain queue with marks was enough
# says: cells leave the queue in order of time
from collections import deque

n, k = map(int, input().split())
time = [-1] * 100001
queue, time[n] = deque([n]), 0
while queue[0] != k:
    x = queue.popleft()
    for y, t in ((x + 1, time[x] + 1), (x - 1, time[x] + 1), (x * 2, time[x] + 1)):  # wrong
    # repair: for y, t in ((x + 1, time[x] + 1), (x - 1, time[x] + 1), (x * 2, time[x])):
        if 0 <= y <= 100000 and time[y] < 0:  # wrong
        # repair: if 0 <= y <= 100000 and (time[y] < 0 or t < time[y]):
            time[y] = t
            queue.append(y)  # wrong
            # repair: queue.appendleft(y) if t == time[x] else queue.append(y)
print(time[k])
