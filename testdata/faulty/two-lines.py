# 1697 RE input-format slow: reads K from a second line, which is not there
# says: N and K are on two lines
import sys


def bfs(n, k):
    time, queue = {n: 0}, [n]
    for x in queue:
        if x == k:
            return time[x]
        for y in (x - 1, x + 1, x * 2):
            if 0 <= y <= 100000 and y not in time:
                time[y] = time[x] + 1
                queue.append(y)


lines = sys.stdin.readlines()
print(bfs(int(lines[0].split()[0]), int(lines[1])))
