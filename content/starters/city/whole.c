#include <stdio.h>

#define MOD 20170805

int m, n;
int city_map[500][500];  // 0 free, 1 blocked, 2 no turning

int main(void) {
    scanf("%d %d", &m, &n);
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &city_map[i][j]);
    int answer = 0;

    printf("%d\n", answer);
    return 0;
}
