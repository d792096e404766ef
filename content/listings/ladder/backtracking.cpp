#include <iostream>
#include <vector>

// @use budget
// @use ladder

// @use rungs

// Tries `remaining` more rungs in the slots from `start` on.
// Slots are numbered from 0, row by row.
bool search(int start, int remaining) {
    if (remaining == 0) {
        return allHome(); // @check
    }
    for (int slot = start; slot < h * (n - 1); slot++) {
        int row = slot / (n - 1) + 1;
        int column = slot % (n - 1) + 1;
        if (!isFree(row, column)) {
            continue; // @skip
        }
        rung[row][column] = 1; // @place
        if (search(slot + 1, remaining - 1)) return true; // @in-search
        rung[row][column] = 0; // @remove
    }
    return false;
}

int solve() {
    // @use deepen
        if (search(0, depth)) return depth; // @in-solve
    }
    return -1;
}

// @use main
