// Skips a slot as equal to the one above it, but overlooks a rung to the right of that one.
#include "ladder.h"

bool isLikeAbove(int row, int gap) {
    return row > 1 && !rung[row - 1][gap - 1] && !rung[row - 1][gap];
}

bool search(int remaining, int from) {
    if (remaining == 0) return allHome();
    for (int slot = from; slot < h * (n - 1); slot++) {
        if (isLikeAbove(rowOf(slot), gapOf(slot))) continue;
        if (tryRung(slot, remaining)) return true;
    }
    return false;
}
