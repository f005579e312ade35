/* 1697, never teleporting. */
#include <math.h>
#include <stdio.h>

int main(void) {
    int n, k;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    printf("%d\n", (int)sqrt(pow(n - k, 2))); /* needs the maths library, which the judge links */
}
