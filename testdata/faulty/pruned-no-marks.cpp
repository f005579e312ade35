// 1697 TLE - by-hand: no marks; it never turns back, so walks near the top grow as a square
#include <algorithm>
#include <iostream>

int k;

bool reaches(int x, int last, int left) {
    if (x < 0 || x > 100000 || left < 0) return false;
    if (x == k) return true;
    return (last <= 0 && reaches(x - 1, -1, left - 1)) || (last >= 0 && reaches(x + 1, 1, left - 1)) ||
           reaches(x * 2, 0, left - 1);
}

int main() {
    int n, seconds = 0;
    std::cin >> n >> k;
    while (!reaches(n, 0, seconds)) seconds++;
    std::cout << seconds << '\n';
}
