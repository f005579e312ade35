# 13913 TLE quadratic by-hand: each cell in the queue has its own copy of the route
from collections import deque
n, k = map(int, input().split())
seen = [False] * 100001
seen[n] = True
q = deque([(n, [n])])
while q:
    x, route = q.popleft()
    if x == k:
        print(len(route) - 1)
        print(*route)
        break
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y <= 100000 and not seen[y]:
            seen[y] = True
            q.append((y, route + [y]))
