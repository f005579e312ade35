# 1697 MLE recursion-depth slow: a recursion that never ends, with no limit on its depth
# says: endless-recursion.py:9
import sys

sys.setrecursionlimit(10**9)


def fewest(n, k):
    return 0 if n == k else 1 + min(fewest(n - 1, k), fewest(n + 1, k), fewest(2 * n, k))


print(fewest(*map(int, input().split())))
