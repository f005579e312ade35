# 13549 WA - slow: the teleport from 1 to 2 is taken for a step
# says: is 1 second too high
# says: also like one that takes a second for the teleport from 1 to 2
import heapq

n, k = map(int, input().split())
heap, done = [(0, n)], set()
while heap[0][1] != k:
    t, x = heapq.heappop(heap)
    if 0 <= x <= 100000 and x not in done:
        done.add(x)
        for y in (x - 1, x + 1, x * 2):
            heapq.heappush(heap, (t + (abs(y - x) == 1), y))
print(heap[0][0])
