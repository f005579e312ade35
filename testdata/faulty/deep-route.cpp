// 13913 MLE recursion-depth slow: follows the parents from K, and never stops at N
#include <iostream>

int parent[100001];

void print(int x) {
    if (x != -1) print(parent[x]);
    std::cout << x << ' ';
}

int main() {
    int n, k;
    std::cin >> n >> k;
    print(k);
}
