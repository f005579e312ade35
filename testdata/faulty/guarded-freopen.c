// 1697 RE - slow: its freopen is never compiled, and it dies before it reads
#include <stdio.h>
#include <stdlib.h>

int fewest(int n, int k) {
    if (k <= n + 1) return abs(n - k);
    int a = k % 2 ? fewest(n, k - 1) : k - n - 1, b = fewest(n, k % 2 ? k + 1 : k / 2);
    return 1 + (a < b ? a : b);
}

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int *volatile n = NULL, k;
    *n = 0;
    scanf("%d %d", n, &k);
    printf("%d\n", fewest(*n, k));
}
