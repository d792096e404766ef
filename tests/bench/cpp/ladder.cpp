// What a learner submits for the ladder: iterative deepening to three rungs, with an early-exit check.
#include <cstring>

#include "timing.h"

int n, h;
bool given[31][11], rung[31][11];

bool allHome() {
    for (int token = 1; token <= n; token++) {
        int line = token;
        for (int row = 1; row <= h; row++) {
            if (rung[row][line]) line++;
            else if (rung[row][line - 1]) line--;
        }
        if (line != token) return false;
    }
    return true;
}

bool search(int fromRow, int fromColumn, int remaining) {
    if (remaining == 0) return allHome();
    for (int row = fromRow; row <= h; row++) {
        for (int column = row == fromRow ? fromColumn : 1; column < n; column++) {
            if (rung[row][column - 1] || rung[row][column] || rung[row][column + 1]) continue;
            rung[row][column] = true;
            if (search(row, column + 2, remaining - 1)) return true;
            rung[row][column] = false;
        }
    }
    return false;
}

int solve() {
    std::memcpy(rung, given, sizeof rung);
    for (int depth = 0; depth <= 3; depth++) {
        if (search(1, 1, depth)) return depth;
    }
    return -1;
}

bool readLadder() {
    int m;
    if (std::scanf("%d %d %d", &n, &m, &h) != 3 || n > 10 || h > 30) return false;
    std::memset(given, 0, sizeof given);
    for (int row, column; m-- > 0 && std::scanf("%d %d", &row, &column) == 2;) given[row][column] = true;
    return true;
}

int main() {
    report(3, readLadder, solve);
}
