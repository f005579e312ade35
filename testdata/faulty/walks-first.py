# 13549 WA marked-on-push slow: a deque, but it walks before it teleports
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
