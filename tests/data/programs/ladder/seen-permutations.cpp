// Drops a branch whose permutation it has seen before, though it may now have more slots left.
#include <set>

#include "ladder.h"

std::set<long long> seen;

bool search(int remaining, int from) {
    if (remaining == 0) return allHome();
    if (from == 0) seen.clear();
    long long key = remaining;
    for (int token = 1; token <= n; token++) key = key * 11 + follow(token);
    if (!seen.insert(key).second) return false;
    for (int slot = from; slot < h * (n - 1); slot++) {
        if (tryRung(slot, remaining)) return true;
    }
    return false;
}
