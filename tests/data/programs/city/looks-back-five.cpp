// Looks past at most five no-turn cells in a line.
#include "city.h"

int routes[502][502];

int main() {
    readCity();
    routes[1][1] = 1;
    for (int row = 1; row <= m; row++) {
        for (int column = 1; column <= n; column++) {
            if (city[row][column] != 0 || row + column == 2) continue;
            int up = row - 1, left = column - 1;
            while (city[up][column] == 2 && row - up <= 5) up--;
            while (city[row][left] == 2 && column - left <= 5) left--;
            routes[row][column] = (routes[up][column] + routes[row][left]) % MOD;
        }
    }
    printf("%d\n", routes[m][n]);
}
