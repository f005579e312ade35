// 1697, never teleporting. It needs C++20, which is not the first dialect tried.
#include <algorithm>
#include <iostream>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::cout << std::ranges::max(n - k, k - n) << '\n';
}
