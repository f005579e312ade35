// 13913 WA - slow: prints the seconds, and only K for the route
// says: exactly when N != K
// says: has the right seconds, but a wrong route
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
    printf("%d\n%d\n", fewest(n, k), k);
}
