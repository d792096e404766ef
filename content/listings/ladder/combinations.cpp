#include <iostream>
#include <vector>

// @if unlimited
// @else
constexpr int BUDGET = 3;

// @end
struct Slot {
    int row, column;
};
using Slots = std::vector<Slot>;

int n, m, h;
// Gaps 0 and n stay empty, so the edges need no test.
std::vector<std::vector<int>> rung;
Slots slots;
// The combination so far, as indices into `slots`.
std::vector<int> picks;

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
    // std::vector<int> ends(n + 1);
    // for (int token = 1; token <= n; token++) {
    //     ends[token] = follow(token); // @in-all-home
    // }
    // for (int token = 1; token <= n; token++) {
    //     if (ends[token] != token) return false;
    // }
    // @else
    for (int token = 1; token <= n; token++) {
        if (follow(token) != token) return false; // @in-all-home
    }
    // @end
    return true;
}

void listFreeSlots() {
    for (int row = 1; row <= h; row++) {
        for (int column = 1; column < n; column++) {
            if (!isFree(row, column)) continue;
            slots.push_back({row, column});
        }
    }
}

Slots pickedSlots() {
    Slots chosen;
    for (int i : picks) chosen.push_back(slots[i]);
    return chosen;
}

bool anyTouch(const Slots& chosen) {
    int count = chosen.size();
    for (int i = 1; i < count; i++) {
        Slot a = chosen[i - 1], b = chosen[i];
        if (a.row == b.row && a.column + 1 == b.column) {
            return true;
        }
    }
    return false;
}

void setRungs(const Slots& chosen, int value) {
    for (Slot slot : chosen) {
        rung[slot.row][slot.column] = value;
    }
}

bool tryPicks() {
    Slots chosen = pickedSlots(); // @choose
    if (anyTouch(chosen)) {
        return false; // @reject
    }
    setRungs(chosen, 1);
    if (allHome()) { // @check
        return true;
    }
    setRungs(chosen, 0);
    return false;
}

// Picks `remaining` more slots from `start` on, in every way.
bool choose(int start, int remaining) {
    if (remaining == 0) return tryPicks(); // @in-last-choose
    for (int i = start; i + remaining <= int(slots.size()); i++) {
        picks.push_back(i);
        if (choose(i + 1, remaining - 1)) return true; // @in-choose
        picks.pop_back();
    }
    return false;
}

int solve() {
    listFreeSlots(); // @list
    // @if unlimited
    // // A ladder has room for no more rungs than this.
    // for (int depth = 0; depth <= h * (n / 2); depth++) { // @deepen
    // @else
    for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
    // @end
        if (choose(0, depth)) return depth; // @in-solve
    }
    return -1;
}

int main() {
    readLadder();
    int answer = solve(); // @in-main
    std::cout << answer << '\n'; // @done
}
