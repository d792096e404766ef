// Each part takes the place of the line "@use NAME" in the programs beside this file.

// @part head
#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

constexpr int MOD = 20170805;

// @part search-constants
constexpr int FREE = 0, BLOCKED = 1;
constexpr int DOWN = 0, RIGHT = 1;

// @part tables
Grid down, right;

void store(int row, int column, int d, int r) {
    down[row][column] = d;
    right[row][column] = r;
}

// @part empty-tables
    city = city_map;
    down.assign(m, std::vector<int>(n));
    right.assign(m, std::vector<int>(n));

// @part fill-all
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

// @part main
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
