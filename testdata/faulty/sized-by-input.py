# 1697 RE out-of-bounds slow: its array has 2 * max(N, K) cells, so it dies on 0 0 alone
# says: pattern: fails on 1 of 50 quick inputs
n, k = map(int, input().split())
time, queue = [0] * (2 * max(n, k)), [n]
time[n] = 1
for x in queue:
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y < len(time) and not time[y]:
            time[y] = time[x] + 1
            queue.append(y)
print(time[k] - 1)
