#include <stdio.h>
#include <stdlib.h>

int calls;

int deeper(int n) { return deeper(n + 1) + 1; }

// The map's height chooses what it does.
int solution(int m, int n, int** city_map) {
    printf("%d\n", ++calls);
    if (m == 4) for (;;) {}
    if (m == 5) return deeper(0);
    if (m == 6) while (1) *(char*)malloc(1 << 24) = 1;
    if (m == 7) return m / (n - 1);
    if (m == 8) while (1) puts("and again, and again, and again, and again, and again, and again, and again");
    int two[2] = {0};
    if (m == 9) for (calls = two[m - 7];;) {}
    if (m == 20) {
        unsigned sum = 0;
        for (unsigned i = 0; i < 4000000000u; i++) sum += 3;
        return sum % 1000;
    }
    return 10 * calls + city_map[m - 1][n - 2];
}
