// Takes the modulus only after each row, by when 32 bits may have overflowed.
#include "city.h"

unsigned down[502] = {0, 1};

int main() {
    readCity();
    for (int row = 1; row <= m; row++) {
        unsigned right = 0;
        for (int column = 1; column <= n; column++) {
            if (city[row][column] == 1) down[column] = right = 0;
            if (city[row][column] == 0) down[column] = right = down[column] + right;
        }
        for (int column = 1; column <= n; column++) down[column] %= MOD;
    }
    printf("%d\n", (int) down[n]);
}
