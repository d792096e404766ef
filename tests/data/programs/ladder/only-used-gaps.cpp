// Assumes that a gap with no rung never needs one.
#include "ladder.h"

bool isUsed(int gap) {
    for (int row = 1; row <= h; row++) {
        if (rung[row][gap]) return true;
    }
    return false;
}

bool search(int remaining, int from) {
    if (remaining == 0) return allHome();
    for (int slot = from; slot < h * (n - 1); slot++) {
        if (!isUsed(gapOf(slot))) continue;
        if (tryRung(slot, remaining)) return true;
    }
    return false;
}
