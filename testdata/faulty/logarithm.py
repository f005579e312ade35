# 1697 RE - slow: takes the logarithm of K
# says: only when K = 0
import math


def bfs(n, k):
    time, queue = {n: 0}, [n]
    for x in queue:
        if x == k:
            return time[x]
        for y in (x - 1, x + 1, x * 2):
            if 0 <= y <= 100000 and y not in time:
                time[y] = time[x] + 1
                queue.append(y)


n, k = map(int, input().split())
print(0 if n == k else min(bfs(n, k), n + 2 * int(math.log2(k)) + 2))
