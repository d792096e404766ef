// What the wrong city programs share. This part is right.
#include <cstdio>

const int MOD = 20170805;
int m, n;
// Counted from 1, with a border of zeros.
int city[502][502];

void readCity() {
    scanf("%d %d", &m, &n);
    for (int row = 1; row <= m; row++) {
        for (int column = 1; column <= n; column++) scanf("%d", &city[row][column]);
    }
}
