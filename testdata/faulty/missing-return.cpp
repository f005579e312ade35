// 1697 RE missing-return slow: bfs prints its answer and returns nothing
// says: missing-return.cpp:8 ends without
#include <iostream>
#include <queue>

int seconds[100001];

int bfs(int n, int k) {
    std::queue<int> queue;
    for (queue.push(n); queue.front() != k; queue.pop()) {
        int x = queue.front();
        for (int next : {x - 1, x + 1, x * 2}) {
            if (next < 0 || next > 100000 || seconds[next]) continue;
            seconds[next] = seconds[x] + 1;
            queue.push(next);
        }
    }
    std::cout << seconds[k] << '\n';
}

int main() {
    int n, k;
    std::cin >> n >> k;
    bfs(n, k);
}
