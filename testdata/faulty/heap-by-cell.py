# 13549 WA no-overshoot slow: its heap is ordered by cell
# says: ordered by time, not by cell
import heapq

n, k = map(int, input().split())
heap, time = [(n, 0)], {n: 0}
while heap[0][0] != k:
    x, t = heapq.heappop(heap)
    for y, u in ((x * 2, t), (x + 1, t + 1), (x - 1, t + 1)):
        if 0 <= y <= 100000 and u < time.get(y, u + 1):
            time[y] = u
            heapq.heappush(heap, (y, u))
print(time[k])
