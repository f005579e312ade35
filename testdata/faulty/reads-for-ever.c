// 1697 OLE - slow: scanf gives -1 at the end of the input, and that is true
// says: reason: it printed more than 8 MiB It printed the right answer, but had not ended.
#include <stdio.h>
#include <stdlib.h>

int fewest(int n, int k) {
    if (k <= n + 1) return abs(n - k);
    int a = k % 2 ? fewest(n, k - 1) : k - n - 1, b = fewest(n, k % 2 ? k + 1 : k / 2);
    return 1 + (a < b ? a : b);
}

int main(void) {
    int n, k;
    while (scanf("%d %d", &n, &k)) printf("%d\n", fewest(n, k));
}
