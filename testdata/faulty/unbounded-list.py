# 1697 TLE - by-hand: marks in a list searched with `in`, and no bound on the cell
# says: where: unbounded-list.py:9, in 5 of 5 looks
n, k = map(int, input().split())
queue, visited = [(n, 0)], [n]
for x, t in queue:
    if x == k:
        break
    for y in (x - 1, x + 1, x * 2):
        if y not in visited:
            visited.append(y)
            queue.append((y, t + 1))
print(t)
