#include <algorithm>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

constexpr int BUDGET = 3;

struct Slot {
    int row, column, first, second;
};

int n, h;
// Gaps 0 and n stay empty, so the edges need no test.
std::vector<std::vector<bool>> rung;
// origin[line] is the token that ends on that line.
std::vector<int> origin;
std::vector<Slot> slots;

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
        line = cross(row, line);
    }
    return line;
}

int countCycles() {
    int cycles = 0;
    std::vector<bool> seen(n + 1);
    for (int token = 1; token <= n; token++) {
        if (seen[token]) continue;
        cycles++; // @cycle
        int line = token;
        while (!seen[line]) {
            seen[line] = true;
            line = origin[line];
        }
    }
    return cycles;
}

// A wire is the path of one token in the given ladder.
void labelSlots() {
    std::vector<int> wire(n + 1);
    std::iota(wire.begin(), wire.end(), 0);
    for (int row = 1; row <= h; row++) {
        for (int column = 1; column < n; column++) {
            if (rung[row][column]) {
                std::swap(wire[column], wire[column + 1]);
            } else if (isFree(row, column)) {
                auto [first, second] =
                    std::minmax(wire[column], wire[column + 1]);
                slots.push_back({row, column, first, second}); // @label
            }
        }
    }
}

bool sameCycle(int first, int second) {
    int line = origin[first];
    while (line != first && line != second) {
        line = origin[line];
    }
    return line == second;
}

std::size_t pastNeighbour(std::size_t i) {
    if (i + 1 == slots.size()) return i + 1;
    Slot a = slots[i], b = slots[i + 1];
    bool touch = a.row == b.row && a.column + 1 == b.column;
    return touch ? i + 2 : i + 1;
}

bool search(std::size_t start, int remaining, int cycles) {
    if (cycles == n) return true; // @check
    std::set<std::pair<int, int>> tried;
    for (std::size_t i = start; i < slots.size(); i++) {
        int first = slots[i].first, second = slots[i].second;
        if (tried.count({first, second})) continue;
        tried.insert({first, second});
        // A swap splits one cycle or joins two.
        bool splits = sameCycle(first, second);
        int after = splits ? cycles + 1 : cycles - 1;
        if (n - after > remaining - 1) continue; // @prune
        std::swap(origin[first], origin[second]); // @swap
        if (search(pastNeighbour(i), remaining - 1, after)) {
            return true;
        }
        std::swap(origin[first], origin[second]);
    }
    return false;
}

int solve() {
    origin.resize(n + 1);
    for (int token = 1; token <= n; token++) {
        origin[follow(token)] = token; // @follow
    }
    int cycles = countCycles();
    int bound = n - cycles; // @bound
    labelSlots();
    for (int depth = bound; depth <= BUDGET; depth += 2) { // @deepen
        if (search(0, depth, cycles)) return depth;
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
