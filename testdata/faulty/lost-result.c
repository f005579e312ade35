// 1697 WA - slow: a missing return that works at -O0, and a harmless read before an array
// says: warning: on 
#include <stdio.h>
#include <stdlib.h>

int fewest(int n, int k) {
    if (k <= n + 1) return abs(n - k);
    int a = k % 2 ? fewest(n, k - 1) : k - n - 1, b = fewest(n, k % 2 ? k + 1 : k / 2);
    return 1 + (a < b ? a : b);
}

volatile int small[4], before = -1;

int answer(int n, int k) { fewest(n, k); }

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    int harmless = small[before] == 12345;
    printf("%d\n", answer(n, k) + harmless);
}
