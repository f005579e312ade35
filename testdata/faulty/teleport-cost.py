# 13549 WA teleport-cost slow: a solution to 1697, handed in unchanged
n, k = map(int, input().split())
cells, seen, seconds = {n}, {n}, 0
while k not in cells:
    cells = {y for x in cells for y in (x - 1, x + 1, x * 2) if 0 <= y <= 100000} - seen
    seen |= cells
    seconds += 1
print(seconds)
