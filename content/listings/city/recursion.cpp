// @use head
// @use search-constants
// @if memo
constexpr int UNKNOWN = -1;
// @end

Grid city;
// @if memo
Grid memo[2];
// @end

// Routes that may leave this cell in this direction.
int routes(int row, int column, int direction) {
    // @if memo
    if (memo[direction][row][column] != UNKNOWN) {
        return memo[direction][row][column]; // @hit
    }
    // @end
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
    // @if memo
    memo[direction][row][column] = total;
    // @end
    return total; // @return
}

int solution(int m, int n, Grid city_map) {
    city = city_map;
    // @if memo
    for (Grid& grid : memo) {
        grid.assign(m, std::vector<int>(n, UNKNOWN));
    }
    // @end
    int answer = routes(m - 1, n - 1, DOWN); // @done
    return answer;
}

// @use main
