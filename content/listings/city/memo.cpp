#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

constexpr int MOD = 20170805;
constexpr int FREE = 0, BLOCKED = 1;
constexpr int DOWN = 0, RIGHT = 1;
constexpr int UNKNOWN = -1;

Grid city;
Grid memo[2];

// Routes that may leave this cell in this direction.
int routes(int row, int column, int direction) {
    if (memo[direction][row][column] != UNKNOWN) {
        return memo[direction][row][column]; // @hit
    }
    int cell = city[row][column]; // @call
    if (cell == BLOCKED) {
        return 0; // @blocked
    }
    if (row == 0 && column == 0) {
        return 1; // @start
    }
    int above = 0, left = 0;
    if (row > 0 && (cell == FREE || direction == DOWN)) {
        above = routes(row - 1, column, DOWN); // @in-above
    }
    if (column > 0 && (cell == FREE || direction == RIGHT)) {
        left = routes(row, column - 1, RIGHT); // @in-left
    }
    int total = (above + left) % MOD;
    memo[direction][row][column] = total;
    return total; // @return
}

int solution(int m, int n, Grid city_map) {
    city = city_map;
    for (Grid& grid : memo) {
        grid.assign(m, std::vector<int>(n, UNKNOWN));
    }
    int answer = routes(m - 1, n - 1, DOWN); // @done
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
