// 1697 MLE - slow: a table of 160 MB, and a harmless read before an array
// says: warning: on 
#include <stdio.h>
#include <stdlib.h>

int fewest(int n, int k) {
    if (k <= n + 1) return abs(n - k);
    int a = k % 2 ? fewest(n, k - 1) : k - n - 1, b = fewest(n, k % 2 ? k + 1 : k / 2);
    return 1 + (a < b ? a : b);
}

volatile int table[40000000], small[4], before = -1;

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < 40000000; i += 1000) table[i] = 1;
    printf("%d\n", fewest(n, k) + (small[before] == 12345));
}
