#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

constexpr int MOD = 20170805;
constexpr int BLOCKED = 1, NO_TURN = 2;

Grid city;
// Routes that arrive at a cell moving down, or right.
Grid down, right;

void store(int row, int column, int d, int r) {
    down[row][column] = d;
    right[row][column] = r;
}

int total(int row, int column) {
    return (down[row][column] + right[row][column]) % MOD;
}

int leavingDown(int row, int column) {
    if (row < 0) return 0;
    if (city[row][column] == NO_TURN) {
        return down[row][column];
    }
    return total(row, column);
}

int leavingRight(int row, int column) {
    if (column < 0) return 0;
    if (city[row][column] == NO_TURN) {
        return right[row][column];
    }
    return total(row, column);
}

void fill(int row, int column) {
    if (city[row][column] == BLOCKED) {
        store(row, column, 0, 0); // @blocked
    } else {
        int above = leavingDown(row - 1, column);
        int left = leavingRight(row, column - 1);
        store(row, column, above, left); // @fill
    }
}

int solution(int m, int n, Grid city_map) {
    city = city_map;
    down.assign(m, std::vector<int>(n));
    right.assign(m, std::vector<int>(n));
    store(0, 0, 1, 0); // @start
    for (int row = 1; row < m; row++) {
        fill(row, 0); // @in-first-column
    }
    for (int column = 1; column < n; column++) {
        fill(0, column); // @in-first-row
    }
    for (int row = 1; row < m; row++) {
        for (int column = 1; column < n; column++) {
            fill(row, column); // @in-interior
        }
    }
    int answer = total(m - 1, n - 1); // @done
    return answer;
}

int main() {
    std::ios::sync_with_stdio(false);
    int m, n;
    std::cin >> m >> n;
    Grid city_map(m, std::vector<int>(n));
    for (auto& cells : city_map) {
        for (int& cell : cells) std::cin >> cell;
    }
    std::cout << solution(m, n, city_map) << '\n'; // @in-main
}
