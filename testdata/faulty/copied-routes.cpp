// 13913 TLE quadratic by-hand: each cell in the queue has its own copy of the route
#include <iostream>
#include <queue>
#include <vector>

bool seen[100001];

int main() {
    int n, k;
    std::cin >> n >> k;
    std::queue<std::vector<int>> queue;
    seen[n] = true;
    for (queue.push({n}); queue.front().back() != k; queue.pop()) {
        int x = queue.front().back();
        for (int next : {x - 1, x + 1, x * 2}) {
            if (next < 0 || next > 100000 || seen[next]) continue;
            seen[next] = true;
            std::vector<int> route = queue.front();
            route.push_back(next);
            queue.push(route);
        }
    }
    std::cout << queue.front().size() - 1 << '\n';
    for (int cell : queue.front()) std::cout << cell << ' ';
}
