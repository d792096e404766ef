#include <algorithm>
#include <iostream>
#include <vector>

// @use budget
// A free slot, and its label: the two wires that pass it.
struct Slot {
    int row, column, first, second;
};
using Slots = std::vector<Slot>;
using Cycle = std::vector<int>;

// @use ladder
// A wire is the path of one token down the given ladder.
// destination[wire] is the line on which it ends.
std::vector<int> destination;
// origin[line] is the token that now ends on that line.
std::vector<int> origin;

// @use rungs

void followAll() {
    destination.resize(n + 1);
    origin.resize(n + 1);
    for (int token = 1; token <= n; token++) {
        int line = follow(token);
        origin[line] = token;
        destination[token] = line; // @follow
    }
}

std::vector<Cycle> cyclesOf(const std::vector<int>& successor) {
    std::vector<Cycle> cycles;
    std::vector<bool> seen(n + 1);
    for (int first = 1; first <= n; first++) {
        Cycle cycle;
        int token = first;
        while (!seen[token]) {
            seen[token] = true;
            cycle.push_back(token);
            token = successor[token];
        }
        if (!cycle.empty()) cycles.push_back(cycle);
    }
    return cycles;
}

// A rung splits at most one cycle, so k tokens need k - 1.
int fewestRungs() {
    int bound = 0;
    for (const Cycle& cycle : cyclesOf(destination)) {
        bound += int(cycle.size()) - 1; // @cycle
    }
    return bound;
}

Slots labelSlots() {
    Slots slots;
    std::vector<int> wire(n + 1);
    for (int line = 1; line <= n; line++) wire[line] = line;
    for (int row = 1; row <= h; row++) {
        for (int column = 1; column < n; column++) {
            int a = wire[column], b = wire[column + 1];
            if (rung[row][column] == 1) {
                wire[column] = b;
                wire[column + 1] = a;
            } else if (isFree(row, column)) {
                int first = std::min(a, b);
                int second = std::max(a, b);
                slots.push_back({row, column, first, second});
            }
        }
    }
    return slots;
}

// The first slot of each label. A later one can do no more.
std::vector<int> candidates(const Slots& slots, int start) {
    std::vector<int> earliest;
    std::vector<bool> seen((n + 1) * (n + 1));
    for (int i = start; i < int(slots.size()); i++) {
        Slot slot = slots[i];
        int label = slot.first * (n + 1) + slot.second;
        if (!seen[label]) earliest.push_back(i);
        seen[label] = true;
    }
    return earliest;
}

// The first later slot that does not touch slot i.
int after(const Slots& slots, int i) {
    if (i + 1 == int(slots.size())) return i + 1;
    Slot a = slots[i], b = slots[i + 1];
    bool touch = a.row == b.row && a.column + 1 == b.column;
    return touch ? i + 2 : i + 1;
}

void swapWires(Slot slot) {
    int a = destination[slot.first];
    int b = destination[slot.second];
    std::swap(origin[a], origin[b]);
}

void addRung(Slot slot) {
    rung[slot.row][slot.column] = 1;
    swapWires(slot);
}

bool leadsOn(const Slots& slots, int i, int left);

// Looks ahead: can `left` more rungs repair the ladder?
bool canFinish(const Slots& slots, int start, int left) {
    int needed = n - cyclesOf(origin).size();
    if (needed == 0) return true;
    if (needed > left) return false;
    for (int i : candidates(slots, start)) {
        if (leadsOn(slots, i, left)) return true;
    }
    return false;
}

bool leadsOn(const Slots& slots, int i, int left) {
    swapWires(slots[i]);
    bool found = canFinish(slots, after(slots, i), left - 1);
    swapWires(slots[i]);
    return found;
}

bool search(const Slots& slots, int start, int remaining) {
    if (remaining == 0) {
        return allHome(); // @check
    }
    for (int i : candidates(slots, start)) {
        const Slot& slot = slots[i];
        if (!leadsOn(slots, i, remaining)) {
            continue; // @prune
        }
        addRung(slot); // @swap
        return search(slots, after(slots, i), remaining - 1); // @in-search
    }
    return false;
}

// @if unlimited
bool hasRepair() {
    Slots slots = labelSlots();
    for (int depth = 0; depth <= int(slots.size()); depth++) {
        if (canFinish(slots, 0, depth)) return true;
    }
    return false;
}

// @end
int solve() {
    followAll(); // @in-following
    int bound = fewestRungs(); // @bound
    // @if unlimited
    if (!hasRepair()) return -1;
    Slots slots = labelSlots(); // @label
    int most = slots.size();
    // @else
    if (bound > BUDGET) return -1;
    Slots slots = labelSlots(); // @label
    int most = std::min(BUDGET, int(slots.size()));
    // @end
    // A rung that joins two cycles costs another to undo.
    for (int depth = bound; depth <= most; depth += 2) { // @deepen
        if (search(slots, 0, depth)) return depth; // @in-solve
    }
    return -1;
}

// @use main
