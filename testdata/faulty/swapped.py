# 1697 WA swapped slow: sorts its input
import functools

n, k = sorted(map(int, input().split()))


@functools.lru_cache(None)
def fewest(x):
    if x <= n + 1:
        return abs(n - x)
    if x % 2:
        return 1 + min(fewest(x - 1), fewest(x + 1))
    return min(x - n, 1 + fewest(x // 2))


print(fewest(k))
