// 1697 TLE - slow: doubles N until it passes K
// says: input: 0 1
// says: only when N = 0
// says: N, K and the answer are tiny, so small speed-ups will not help.
// says: where: doubles-zero.c:18, in 5 of 5 looks for (volatile int x = n;
#include <stdio.h>
#include <stdlib.h>

int fewest(int n, int k) {
    if (k <= n + 1) return abs(n - k);
    int a = k % 2 ? fewest(n, k - 1) : k - n - 1, b = fewest(n, k % 2 ? k + 1 : k / 2);
    return 1 + (a < b ? a : b);
}

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (volatile int x = n; x < k;) x *= 2;
    printf("%d\n", fewest(n, k));
}
