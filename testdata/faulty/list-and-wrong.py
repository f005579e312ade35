# 1697 WA - slow: prints a list that holds 0 and 1, and a wrong number
n, k = map(int, input().split())
print([0, 1])
print(abs(n - k) + 100)
