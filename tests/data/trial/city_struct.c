#include <stdio.h>
#define MOD 20170805

typedef struct {
    int from_up;
    int from_left;
} Cell;

Cell road[502][502];
int sign[502][502];

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &sign[i][j]);

    road[1][1].from_left = 1;
    for (int i = 1; i <= m; i++) {
        for (int j = 1; j <= n; j++) {
            Cell c = road[i][j];
            if (sign[i][j] == 1) continue;
            if (sign[i][j] == 2) {
                road[i + 1][j].from_up = c.from_up;
                road[i][j + 1].from_left = c.from_left;
            } else {
                road[i + 1][j].from_up = (c.from_up + c.from_left) % MOD;
                road[i][j + 1].from_left = (c.from_up + c.from_left) % MOD;
            }
        }
    }
    printf("%d\n", (road[m][n].from_up + road[m][n].from_left) % MOD);
    return 0;
}
