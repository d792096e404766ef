#include <iostream>
#include <vector>

constexpr int BUDGET = 3;

int n, h;
// Gaps 0 and n stay empty, so the edges need no test.
std::vector<std::vector<bool>> rung;

bool isFree(int row, int column) {
    return !rung[row][column - 1]
        && !rung[row][column]
        && !rung[row][column + 1];
}

int cross(int row, int line) {
    if (rung[row][line]) return line + 1;
    if (rung[row][line - 1]) return line - 1;
    return line;
}

int follow(int token) {
    int line = token;
    for (int row = 1; row <= h; row++) {
        line = cross(row, line); // @walk
    }
    return line;
}

bool allHome() {
    for (int token = 1; token <= n; token++) {
        if (follow(token) != token) return false;
    }
    return true;
}

bool search(int start, int remaining) {
    if (remaining == 0) return allHome(); // @check
    for (int slot = start; slot < h * (n - 1); slot++) {
        int row = slot / (n - 1) + 1;
        int column = slot % (n - 1) + 1;
        if (!isFree(row, column)) continue; // @skip
        rung[row][column] = true; // @place
        if (search(slot + 1, remaining - 1)) return true;
        rung[row][column] = false; // @remove
    }
    return false;
}

int solve() {
    for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
        if (search(0, depth)) return depth;
    }
    return -1;
}

int main() {
    int m;
    std::cin >> n >> m >> h;
    rung.assign(h + 1, std::vector<bool>(n + 1));
    for (int i = 0; i < m; i++) {
        int row, column;
        std::cin >> row >> column;
        rung[row][column] = true;
    }
    std::cout << solve() << '\n'; // @done
}
