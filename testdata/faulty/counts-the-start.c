// 1697 WA - slow: counts the start as a second
// says: pattern: fails on all 
// says: Each wrong answer to a quick input is 1 second too high
// says: input: 0 0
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
    printf("%d\n", 1 + fewest(n, k));
}
