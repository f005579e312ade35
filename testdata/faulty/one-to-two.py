# 12851, with a mistake: a set merges the walk and the teleport from 1 to 2.
from collections import Counter

n, k = map(int, input().split())
seconds, ways, seen = 0, Counter([n]), {n}
while k not in ways:
    later = Counter()
    for cell, count in ways.items():
        for to in {cell - 1, cell + 1, cell * 2}:
            if 0 <= to <= 100000 and to not in seen:
                later[to] += count
    seconds, ways = seconds + 1, later
    seen.update(ways)
print(seconds)
print(ways[k])
