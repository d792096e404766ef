#include <stdio.h>

int n, m, h;
int rung[31][11];  // rung[a][b]: row a joins lines b and b + 1

int main(void) {
    scanf("%d %d %d", &n, &m, &h);
    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        rung[a][b] = 1;
    }
    int answer = -1;

    printf("%d\n", answer);
    return 0;
}
