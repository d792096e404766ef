// Counts the walls in 16 bits, and takes a count of 0 or less for a map with none.
#include "city.h"

int down[502] = {0, 1};

int main() {
    readCity();
    short walls = 0;
    for (int row = 1; row <= m; row++) {
        for (int column = 1; column <= n; column++) walls += city[row][column] == 1;
    }
    for (int row = 1; row <= m; row++) {
        int right = 0;
        for (int column = 1; column <= n; column++) {
            if (walls > 0 && city[row][column] == 1) down[column] = right = 0;
            if (city[row][column] == 0) down[column] = right = (down[column] + right) % MOD;
        }
    }
    printf("%d\n", (int) down[n]);
}
