# 13549 WA marked-on-push slow: a cell keeps its first time, and it stops when K joins the queue
# says: it stops only when K leaves
from collections import deque

n, k = map(int, input().split())
queue, time = deque([n]), {n: 0}
while k not in time:  # wrong
# repair: while queue[0] != k:
    x = queue.popleft()
    for y, cost in ((x + 1, 1), (x - 1, 1), (x * 2, 0)):
        if 0 <= y <= 100000 and y not in time:  # wrong
        # repair: if 0 <= y <= 100000 and (y not in time or time[x] + cost < time[y]):
            time[y] = time[x] + cost
            queue.append(y)  # wrong
            # repair: queue.append(y) if cost else queue.appendleft(y)
print(time[k])
