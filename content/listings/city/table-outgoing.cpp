#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

constexpr int MOD = 20170805;
constexpr int BLOCKED = 1, NO_TURN = 2;

Grid city;
// Routes that may leave a cell moving down, or right.
Grid down, right;

void store(int row, int column, int d, int r) {
    down[row][column] = d;
    right[row][column] = r;
}

void fill(int row, int column) {
    int above = row > 0 ? down[row - 1][column] : 0;
    int left = column > 0 ? right[row][column - 1] : 0;
    if (city[row][column] == BLOCKED) {
        store(row, column, 0, 0); // @blocked
    } else if (city[row][column] == NO_TURN) {
        store(row, column, above, left); // @no-turn
    } else {
        int total = (above + left) % MOD;
        store(row, column, total, total); // @fill
    }
}

int solution(int m, int n, Grid city_map) {
    city = city_map;
    down.assign(m, std::vector<int>(n));
    right.assign(m, std::vector<int>(n));
    store(0, 0, 1, 1); // @start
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
    int answer = down[m - 1][n - 1]; // @done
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
