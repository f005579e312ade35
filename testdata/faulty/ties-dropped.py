# 12851 WA ties-dropped slow: every cell but K joins the queue once
from collections import deque

n, k = map(int, input().split())
queue, seen, times = deque([(n, 0)]), {n}, []
while queue and (not times or queue[0][1] == times[0]):
    x, t = queue.popleft()
    if x == k:
        times.append(t)
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y <= 100000 and (y == k or y not in seen):
            seen.add(y)
            queue.append((y, t + 1))
print(times[0], len(times), sep="\n")
