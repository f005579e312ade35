# 13549 WA stops-on-push slow: a right 0-1 BFS, but it stops when K joins the queue
from collections import deque

n, k = map(int, input().split())
queue, time = deque([n]), {n: 0}
while k not in time:
    x = queue.popleft()
    for y, cost in ((x * 2, 0), (x + 1, 1), (x - 1, 1)):
        if 0 <= y <= 100000 and time[x] + cost < time.get(y, 1e9):
            time[y] = time[x] + cost
            queue.append(y) if cost else queue.appendleft(y)
print(time[k])
