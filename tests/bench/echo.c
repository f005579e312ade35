/* The yardstick for many pairs: only scanf and printf. */
#include <stdio.h>

int main(void) {
    int n, k;
    while (scanf("%d %d", &n, &k) == 2) printf("%d\n", n > k ? n - k : k - n);
    return 0;
}
