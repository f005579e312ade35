# 1697 WA extra-output slow: a debug print, and a second mistake on the smallest input
# says: input: 0 0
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
print("searching")
print(bfs(n, k) or 2)
