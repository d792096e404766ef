#include <cstddef>
#include <iostream>
#include <numeric>
#include <vector>

constexpr int BUDGET = 3;

struct Slot {
    int row, column;
};
using Slots = std::vector<Slot>;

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

Slots freeSlots() {
    Slots slots;
    for (int row = 1; row <= h; row++) {
        for (int column = 1; column < n; column++) {
            if (!isFree(row, column)) continue;
            slots.push_back({row, column});
        }
    }
    return slots;
}

bool anyTouch(const Slots& chosen) {
    for (std::size_t i = 1; i < chosen.size(); i++) {
        Slot a = chosen[i - 1], b = chosen[i];
        if (a.row == b.row && a.column + 1 == b.column) {
            return true;
        }
    }
    return false;
}

bool repairs(const Slots& chosen) {
    for (auto [row, column] : chosen) rung[row][column] = true;
    bool repaired = allHome();
    for (auto [row, column] : chosen) rung[row][column] = false;
    return repaired;
}

// Moves to the next combination in lexicographic order.
bool advance(std::vector<int>& picks, int count) {
    int size = static_cast<int>(picks.size());
    int i = size - 1;
    while (i >= 0 && picks[i] == count - size + i) i--;
    if (i < 0) return false;
    picks[i]++;
    for (int j = i + 1; j < size; j++) {
        picks[j] = picks[j - 1] + 1;
    }
    return true;
}

bool search(const Slots& slots, int depth) {
    int count = static_cast<int>(slots.size());
    if (depth > count) return false;
    std::vector<int> picks(depth);
    std::iota(picks.begin(), picks.end(), 0);
    do {
        Slots chosen;
        for (int i : picks) chosen.push_back(slots[i]); // @choose
        if (anyTouch(chosen)) continue; // @reject
        if (repairs(chosen)) return true; // @check
    } while (advance(picks, count));
    return false;
}

int solve() {
    Slots slots = freeSlots(); // @list
    for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
        if (search(slots, depth)) return depth;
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
