// Numbers the slots in one byte, so the last rows of the largest ladder are out of reach.
#include "ladder.h"

bool search(int remaining, int from) {
    if (remaining == 0) return allHome();
    for (int slot = from; slot < h * (n - 1) && slot < 256; slot++) {
        if (tryRung(slot, remaining)) return true;
    }
    return false;
}
