// 1697 RE - slow: a local array of 200 MB, and no deep recursion
#include <stdio.h>
#include <stdlib.h>

int fewest(int n, int k) {
    if (k <= n + 1) return abs(n - k);
    int a = k % 2 ? fewest(n, k - 1) : k - n - 1, b = fewest(n, k % 2 ? k + 1 : k / 2);
    return 1 + (a < b ? a : b);
}

__attribute__((noinline)) int answer(int n, int k) {
    volatile int table[50000000];
    for (int i = 0; i < 50000000; i++) table[i] = 0;
    return table[n] + fewest(n, k);
}

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    printf("%d\n", answer(n, k));
}
