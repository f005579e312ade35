# 13549 WA - slow: a plain queue, and no marks at all
from collections import deque

n, k = map(int, input().split())
queue = deque([(n, 0)])
while queue[0][0] != k:
    x, t = queue.popleft()
    queue.extend(move for move in ((x * 2, t), (x + 1, t + 1), (x - 1, t + 1)) if move[0] >= 0)
print(queue[0][1])
