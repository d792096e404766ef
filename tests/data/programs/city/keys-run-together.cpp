// Makes its memo key by writing the row and column side by side, so (1, 11) is (11, 1).
#include "city.h"

int memo[2][1000000];

int routes(int row, int column, int down) {
    if (row == 0 || column == 0 || city[row][column] == 1) return 0;
    if (row + column == 2) return 1;
    int& known = memo[down][row * (column < 10 ? 10 : column < 100 ? 100 : 1000) + column];
    if (known == 0) {
        bool turns = city[row][column] == 0;
        int above = turns || down ? routes(row - 1, column, 1) : 0;
        int left = turns || !down ? routes(row, column - 1, 0) : 0;
        known = (above + left) % MOD + 1;
    }
    return known - 1;
}

int main() {
    readCity();
    printf("%d\n", routes(m, n, 1));
}
