# 1697 TLE quadratic by-hand: the visited cells are a list, searched with `in`
from collections import deque

n, k = map(int, input().split())
queue, visited = deque([(n, 0)]), [n]
while queue[0][0] != k:
    x, t = queue.popleft()
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y <= 100000 and y not in visited:
            visited.append(y)
            queue.append((y, t + 1))
print(queue[0][1])
