# 12851 WA ties-dropped slow: a tie adds 1, not its ways; in the survey that shows only when N = 0
# says: pattern: fails on 2 of 50 quick inputs Each wrong answer
n, k = map(int, input().split())
seconds, ways, queue = {n: 0}, {n: 1}, [n]
for x in queue:
    if k in seconds and seconds[x] >= seconds[k]:
        break
    for move, y in enumerate((x - 1, x + 1, x * 2)):
        if not 0 <= y <= 100000:
            continue
        if y not in seconds:
            seconds[y], ways[y] = seconds[x] + 1, ways[x]
            queue.append(y)
        elif seconds[y] == seconds[x] + 1:
            ways[y] += 1
print(seconds[k])
print(ways[k])
