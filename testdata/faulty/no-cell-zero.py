# 1697 WA no-cell-zero slow: the range test leaves out 0
from collections import deque


def bfs(n, k):
    queue, time = deque([n]), {n: 0}
    while queue:
        x = queue.popleft()
        if x == k:
            return time[x]
        for y in (x - 1, x + 1, x * 2):
            if 0 < y <= 100000 and y not in time:
                time[y] = time[x] + 1
                queue.append(y)


print(bfs(*map(int, input().split())))
