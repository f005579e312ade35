// 1697 RE out-of-bounds slow: marks a cell before it tests the range
// says: out of bounds for type 'bool
#include <iostream>
#include <queue>

bool visited[100001];

int main() {
    int n, k;
    std::cin >> n >> k;
    std::queue<std::pair<int, int>> queue;
    for (queue.push({n, 0}); queue.front().first != k; queue.pop()) {
        auto [x, seconds] = queue.front();
        if (visited[x]) continue;
        visited[x] = true;
        if (x < 0 || x > 100000) continue;
        for (int next : {x - 1, x + 1, x * 2}) queue.push({next, seconds + 1});
    }
    std::cout << queue.front().second << '\n';
}
