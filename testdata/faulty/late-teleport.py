# 12851 WA - slow: also counts a teleport that arrives one second late
# says: has the right seconds, but a count that is too high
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
        elif seconds[y] == seconds[x] + 1 or move == 2 and seconds[y] == seconds[x]:
            ways[y] += ways[x]
print(seconds[k])
print(ways[k])
