// Each part takes the place of the line "@use NAME" in the programs beside this file.

// @part budget
// @unless unlimited
constexpr int BUDGET = 3;

// @end

// @part ladder
int n, m, h;
// Gaps 0 and n stay empty, so the edges need no test.
std::vector<std::vector<int>> rung;

// @part rungs
void readLadder() {
    std::cin >> n >> m >> h;
    rung.assign(h + 1, std::vector<int>(n + 1));
    for (int i = 0; i < m; i++) {
        int row, column;
        std::cin >> row >> column;
        rung[row][column] = 1;
    }
}

bool isFree(int row, int column) {
    return rung[row][column - 1] == 0
        && rung[row][column] == 0
        && rung[row][column + 1] == 0;
}

int cross(int row, int line) {
    if (rung[row][line] == 1) return line + 1;
    if (rung[row][line - 1] == 1) return line - 1;
    return line;
}

int follow(int token) {
    int line = token;
    for (int row = 1; row <= h; row++) {
        line = cross(row, line); // @walk
    }
    return line; // @arrive
}

bool allHome() {
    // @if full
    std::vector<int> ends(n + 1);
    for (int token = 1; token <= n; token++) {
        ends[token] = follow(token); // @in-all-home
    }
    for (int token = 1; token <= n; token++) {
        if (ends[token] != token) return false;
    }
    // @else
    for (int token = 1; token <= n; token++) {
        if (follow(token) != token) return false; // @in-all-home
    }
    // @end
    return true;
}

// @part deepen
    // @if unlimited
    // A ladder has room for no more rungs than this.
    for (int depth = 0; depth <= h * (n / 2); depth++) { // @deepen
    // @else
    for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
    // @end

// @part main
int main() {
    readLadder();
    int answer = solve(); // @in-main
    std::cout << answer << '\n'; // @done
}
