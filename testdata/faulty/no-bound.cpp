// 1697 MLE no-bound by-hand: marks in a set, and no bound on the cell
#include <iostream>
#include <queue>
#include <unordered_set>

int main() {
    long long n, k;
    std::cin >> n >> k;
    std::unordered_set<long long> seen{n};
    std::queue<std::pair<long long, int>> queue;
    for (queue.push({n, 0}); queue.front().first != k; queue.pop()) {
        auto [x, seconds] = queue.front();
        for (auto next : {x - 1, x + 1, x * 2})
            if (seen.insert(next).second) queue.push({next, seconds + 1});
    }
    std::cout << queue.front().second << '\n';
}
