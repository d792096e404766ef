#include <stdbool.h>
#include <stdio.h>

// The ladder has n lines and h rows, counted from 1.
// rung[row][gap] is 1 if a rung joins lines gap and gap + 1.
// Gaps 0 and n exist too, and are always 0.
int n, h;
int rung[31][11];
// @stage follow

int follow(int token) {
    int line = token;
    // Go down the rows, and cross each rung that you meet.

    return line;
}
// @stage all-home

bool all_home(void) {
    // Does every token end on its own line?

    return true;
}
// @stage is-free

bool is_free(int row, int gap) {
    // May a rung go here?

    return true;
}
// @stage one-rung

bool one_rung(void) {
    // Try a rung in each free slot.

    return false;
}
// @stage search

// This lets search call it, though it comes later.
int rungs_needed(void);

bool search(int start, int left) {
    // Slots are numbered from 0, row by row, so slot s
    // is in row s / (n - 1) + 1 and gap s % (n - 1) + 1.

    return false;
}
// @stage rungs-needed

int rungs_needed(void) {
    int cycles = 0;
    // Count the cycles.

    return n - cycles;
}
// @stage program

int solve(void) {
    // The fewest rungs, from 0 to 3, or else -1.

    return -1;
}

int main(void) {
    int m;
    scanf("%d %d %d", &n, &m, &h);
    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        rung[a][b] = 1;
    }
    printf("%d\n", solve());
    return 0;
}
