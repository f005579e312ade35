# 1697 RE input-format slow: two attempts share the file
# says: given twice
def bfs(n, k):
    time, queue = {n: 0}, [n]
    for x in queue:
        if x == k:
            return time[x]
        for y in (x - 1, x + 1, x * 2):
            if 0 <= y <= 100000 and y not in time:
                time[y] = time[x] + 1
                queue.append(y)


print(bfs(*map(int, input().split())))
n, k = map(int, input().split())
print(abs(n - k))
