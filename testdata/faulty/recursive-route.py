# 13913 RE recursion-depth slow: prints the route by recursion
# says: recursive-route.py:15: RecursionError
n, k = map(int, input().split())
parent, queue = {n: None}, [n]
for x in queue:
    if x == k:
        break
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y <= 100000 and y not in parent:
            parent[y] = x
            queue.append(y)


def route(x):
    return [] if x is None else route(parent[x]) + [x]


print(len(route(k)) - 1)
print(*route(k))
