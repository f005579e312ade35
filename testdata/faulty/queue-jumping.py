# 13913 WA - slow: a teleport jumps the queue, as it may in 13549
from collections import deque

n, k = map(int, input().split())
queue, parent = deque([n]), {n: None}
while k not in parent:
    x = queue.popleft()
    for y, push in ((x * 2, queue.appendleft), (x - 1, queue.append), (x + 1, queue.append)):
        if 0 <= y <= 100000 and y not in parent:
            parent[y] = x
            push(y)
route = [k]
while route[-1] != n:
    route.append(parent[route[-1]])
print(len(route) - 1)
print(*reversed(route))
