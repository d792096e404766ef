#include <iostream>
#include <vector>

// @use budget
// @use ladder

// @use rungs

// @if misplaced
// A rung swaps two tokens' ends, so it brings at most two home.
int rungsNeeded() {
    int missing = 0;
    for (int token = 1; token <= n; token++) {
        if (follow(token) != token) missing++;
    }
    return (missing + 1) / 2;
}

// @end
// @if cycles
// A rung splits at most one cycle, and a repaired ladder has n.
int rungsNeeded() {
    std::vector<bool> seen(n + 1);
    int cycles = 0;
    for (int first = 1; first <= n; first++) {
        if (!seen[first]) cycles++;
        for (int at = first; !seen[at]; at = follow(at)) {
            seen[at] = true;
        }
    }
    return n - cycles;
}

// @end
// Tries `remaining` more rungs in the slots from `start` on.
// Slots are numbered from 0, row by row.
bool search(int start, int remaining) {
    if (remaining == 0) {
        return allHome(); // @check
    }
    // @if pruned
    if (rungsNeeded() > remaining) {
        return false; // @cut
    }
    // @end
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
