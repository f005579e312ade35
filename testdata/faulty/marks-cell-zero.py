# 1697 WA no-cell-zero slow: it marks cell 0 in place of N
# says: the first cell to be marked is N
n, k = map(int, input().split())
queue, time, seen = [n], [0] * 100001, [False] * 100001
seen[0] = True  # wrong
# repair: seen[n] = True
for x in queue:
    if x == k:
        print(time[x])
        break
    for y in (x * 2, x - 1, x + 1):
        if 0 <= y <= 100000 and not seen[y]:
            seen[y], time[y] = True, time[x] + 1
            queue.append(y)
