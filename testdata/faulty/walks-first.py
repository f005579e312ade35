# 13549 WA - slow: walks before it teleports, and so answers just as slow-one-to-two.py does
# says: only when N <= 1
# says: like a search that keeps a cell's first time
from collections import deque

n, k = map(int, input().split())
queue, time = deque([n]), {n: 0}
while k not in time:
    x = queue.popleft()
    for y, cost in ((x - 1, 1), (x + 1, 1), (x * 2, 0)):
        if 0 <= y <= 100000 and y not in time:
            time[y] = time[x] + cost
            queue.append(y) if cost else queue.appendleft(y)
print(time[k])
