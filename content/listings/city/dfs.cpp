// @use head
// @use search-constants

struct Cell {
    int row, column;
};

Grid city;
int height, width, routes;
std::vector<Cell> path;

bool isOpen(int row, int column) {
    bool inside = row < height && column < width;
    return inside && city[row][column] != BLOCKED;
}

void walk(int row, int column, int direction) {
    path.push_back({row, column}); // @enter
    if (row == height - 1 && column == width - 1) {
        routes = (routes + 1) % MOD; // @route
    }
    bool mayTurn = city[row][column] == FREE;
    bool mayGoDown = mayTurn || direction == DOWN;
    bool mayGoRight = mayTurn || direction == RIGHT;
    if (mayGoDown && isOpen(row + 1, column)) {
        walk(row + 1, column, DOWN); // @in-below
    }
    if (mayGoRight && isOpen(row, column + 1)) {
        walk(row, column + 1, RIGHT); // @in-right
    }
    path.pop_back(); // @leave
}

int solution(int m, int n, Grid city_map) {
    city = city_map;
    height = m;
    width = n;
    routes = 0;
    walk(0, 0, DOWN); // @in-solution
    return routes; // @done
}

// @use main
