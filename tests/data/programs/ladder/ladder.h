// What the wrong ladder programs share. This part is right.
#include <cstdio>

int n, m, h;
bool rung[32][12];

bool isFree(int row, int gap) {
    return !rung[row][gap - 1] && !rung[row][gap] && !rung[row][gap + 1];
}

int follow(int line) {
    for (int row = 1; row <= h; row++) line += rung[row][line] - rung[row][line - 1];
    return line;
}

bool allHome() {
    for (int token = 1; token <= n; token++) {
        if (follow(token) != token) return false;
    }
    return true;
}

bool search(int remaining, int from);

// Slots are counted from 0, row by row.
int rowOf(int slot) { return slot / (n - 1) + 1; }
int gapOf(int slot) { return slot % (n - 1) + 1; }

bool tryRung(int slot, int remaining) {
    if (!isFree(rowOf(slot), gapOf(slot))) return false;
    rung[rowOf(slot)][gapOf(slot)] = true;
    bool found = search(remaining - 1, slot + 1);
    rung[rowOf(slot)][gapOf(slot)] = false;
    return found;
}

int main() {
    scanf("%d %d %d", &n, &m, &h);
    for (int a, b, i = 0; i < m && scanf("%d %d", &a, &b) == 2; i++) rung[a][b] = true;
    int depth = 0;
    while (depth <= 3 && !search(depth, 0)) depth++;
    printf("%d\n", depth <= 3 ? depth : -1);
}
