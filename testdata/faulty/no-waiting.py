# 17071 WA no-waiting slow: two arrays, but only a first visit can catch
n, k = map(int, input().split())
cells, seen, t = {n}, [{n}, set()], 0
while k <= 500000 and k not in cells:
    t += 1
    k += t
    cells = {y for x in cells for y in (x - 1, x + 1, x * 2) if 0 <= y <= 500000} - seen[t % 2]
    seen[t % 2] |= cells
print(t if k <= 500000 else -1)
