// 1697 WA ignores-input slow: still reads the file that it was tested with
#include <stdio.h>

int n, k, seconds[100001], queue[100001];

int main(void) {
    freopen("input.txt", "r", stdin);
    scanf("%d %d", &n, &k);
    int head = 0, tail = 0;
    queue[tail++] = n;
    seconds[n] = 1;
    while (head < tail) {
        int x = queue[head++], next[] = {x - 1, x + 1, x * 2};
        for (int i = 0; i < 3; i++) {
            if (next[i] < 0 || next[i] > 100000 || seconds[next[i]]) continue;
            seconds[next[i]] = seconds[x] + 1;
            queue[tail++] = next[i];
        }
    }
    printf("%d\n", seconds[k] - 1);
}
