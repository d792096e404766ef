// Reads rows into a buffer that has no room for the end of the longest line.
#include "city.h"

int down[502] = {0, 1};

int main() {
    char line[1000];
    sscanf(fgets(line, sizeof line, stdin), "%d %d", &m, &n);
    for (int row = 1; row <= m; row++) {
        fgets(line, sizeof line, stdin);
        for (int column = 1; column <= n; column++) city[row][column] = line[2 * column - 2] - '0';
    }
    for (int row = 1; row <= m; row++) {
        int right = 0;
        for (int column = 1; column <= n; column++) {
            if (city[row][column] == 1) down[column] = right = 0;
            if (city[row][column] == 0) down[column] = right = (down[column] + right) % MOD;
        }
    }
    printf("%d\n", (int) down[n]);
}
