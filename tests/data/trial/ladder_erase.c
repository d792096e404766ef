#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

int n, m, h;
int map[32][12];

int down(void)
{
    int i, y, x;
    for (i = 1; i <= n; i++) {
        x = i;
        for (y = 1; y <= h; y++) {
            if (map[y][x] == 1) x++;
            else if (map[y][x - 1] == 1) x--;
        }
        if (x != i) return 0;
    }
    return 1;
}

void pick(int sy, int cnt, int goal)
{
    int y, x;
    if (cnt == goal) {
        if (down()) {
            printf("%d\n", goal);
            exit(0);
        }
        return;
    }
    for (y = sy; y <= h; y++) {
        for (x = 1; x < n; x++) {
            if (!map[y][x - 1] && !map[y][x] && !map[y][x + 1]) {
                map[y][x] = 1;
                pick(y, cnt + 1, goal);
            }
            map[y][x] = 0;
        }
    }
}

int main(void)
{
    int i, a, b;
    freopen("input.txt", "r", stdin);
    scanf("%d %d %d", &n, &m, &h);
    for (i = 0; i < m; i++) {
        scanf("%d %d", &a, &b);
        map[a][b] = 1;
    }
    for (i = 0; i <= 3; i++) pick(1, 0, i);
    printf("-1\n");
    return 0;
}
