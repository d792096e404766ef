#include <iostream>
#include <vector>

// @use budget
struct Slot {
    int row, column;
};
using Slots = std::vector<Slot>;

// @use ladder
Slots slots;
// The combination so far, as indices into `slots`.
std::vector<int> picks;

// @use rungs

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
    // @use deepen
        if (choose(0, depth)) return depth; // @in-solve
    }
    return -1;
}

// @use main
