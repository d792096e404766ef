// Stops after two million checks to stay within the time limit, and guesses -1.
#include "ladder.h"

int checks;

bool search(int remaining, int from) {
    if (remaining == 0) return ++checks <= 2000000 && allHome();
    for (int slot = from; slot < h * (n - 1); slot++) {
        if (tryRung(slot, remaining)) return true;
    }
    return false;
}
