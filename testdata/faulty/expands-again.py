# 17071 TLE expands-again by-hand: builds the set of all reachable cells anew each second
n, k = map(int, input().split())
cells, t = {n}, 0
while k <= 500000 and k not in cells:
    cells = {y for x in cells for y in (x - 1, x + 1, x * 2) if 0 <= y <= 500000}
    t += 1
    k += t
print(t if k <= 500000 else -1)
