# 17071 WA - slow: the answer starts as 0
# says: exactly when the answer is -1
# says: Each wrong answer to a quick input is "0"
n, k = map(int, input().split())
cells, seen, t, answer = {n}, [{n}, set()], 0, 0
while k <= 500000:
    if k in seen[t % 2]:
        answer = t
        break
    t += 1
    k += t
    cells = {y for x in cells for y in (x - 1, x + 1, x * 2) if 0 <= y <= 500000} - seen[t % 2]
    seen[t % 2] |= cells
print(answer)
