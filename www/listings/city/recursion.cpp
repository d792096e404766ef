#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

constexpr int MOD = 20170805;
constexpr int FREE = 0, BLOCKED = 1;
constexpr int DOWN = 0, RIGHT = 1;

Grid city;

// Routes that may leave this cell in this direction.
int routes(int row, int column, int direction) { // @call
    if (city[row][column] == BLOCKED) return 0; // @blocked
    if (row == 0 && column == 0) return 1; // @start
    bool mayTurn = city[row][column] == FREE;
    int total = 0;
    if (row > 0 && (mayTurn || direction == DOWN)) {
        total += routes(row - 1, column, DOWN);
    }
    if (column > 0 && (mayTurn || direction == RIGHT)) {
        total += routes(row, column - 1, RIGHT);
    }
    return total % MOD; // @return
}

int solution(int m, int n, Grid city_map) {
    city = city_map;
    return routes(m - 1, n - 1, DOWN);
}

int main() {
    std::ios::sync_with_stdio(false);
    int m, n;
    std::cin >> m >> n;
    Grid city_map(m, std::vector<int>(n));
    for (auto& cells : city_map) {
        for (int& cell : cells) std::cin >> cell;
    }
    std::cout << solution(m, n, city_map) << '\n'; // @done
}
