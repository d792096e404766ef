// Also tries gap N, off the right edge.
#include "ladder.h"

bool search(int remaining, int from) {
    if (remaining == 0) return allHome();
    for (int slot = from; slot < h * n; slot++) {
        int row = slot / n + 1, gap = slot % n + 1;
        if (!isFree(row, gap)) continue;
        rung[row][gap] = true;
        bool found = search(remaining - 1, slot + 1);
        rung[row][gap] = false;
        if (found) return true;
    }
    return false;
}
