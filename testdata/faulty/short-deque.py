# 13549 RE out-of-bounds slow: cells are marked as they leave, and its deque is an array that is too short
# says: joins it again only with a faster time
n, k = map(int, input().split())
room = 30000  # wrong
# repair: room = 2 * 100001
deque, head, tail = [(n, 0)] * (2 * room), room, room + 1
best = [None] * 100001
# repair: best[n] = 0
while deque[head][0] != k:
    x, t = deque[head]
    head += 1
    best[x] = t  # wrong
    for y, u in ((x + 1, t + 1), (x - 1, t + 1), (x * 2, t)):
        if 0 <= y <= 100000 and best[y] is None:  # wrong
        # repair: if 0 <= y <= 100000 and (best[y] is None or u < best[y]):
            # repair: best[y] = u
            if u == t:
                head -= 1
                deque[head] = (y, u)
            else:
                deque[tail] = (y, u)
                tail += 1
print(deque[head][1])
