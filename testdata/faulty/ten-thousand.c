// 1697 WA - slow: typed 10001 for 100001
// says: only when N or K is 1000 or more
// says: Each wrong answer to a quick input is "2147483647"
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
    printf("%d\n", n < 10001 && k < 10001 ? fewest(n, k) : 2147483647);
}
