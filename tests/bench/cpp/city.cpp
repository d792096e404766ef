// What a learner submits for the city: a full table with two counts for each cell, reduced with %.
#include <vector>

#include "timing.h"

constexpr int MOD = 20170805;

// Routes that leave a cell downward and rightward. Row 0 and column 0 stay 0, so the edges need no test.
int down[501][501], right[501][501];

int solution(int m, int n, const std::vector<std::vector<int>>& city) {
    for (int row = 1; row <= m; row++) {
        for (int column = 1; column <= n; column++) {
            int cell = city[row - 1][column - 1];
            if (row == 1 && column == 1) {
                down[row][column] = right[row][column] = 1;
            } else if (cell == 0) {
                down[row][column] = right[row][column] = (down[row - 1][column] + right[row][column - 1]) % MOD;
            } else if (cell == 1) {
                down[row][column] = right[row][column] = 0;
            } else {
                down[row][column] = down[row - 1][column];
                right[row][column] = right[row][column - 1];
            }
        }
    }
    return down[m][n];
}

int main() {
    int m, n;
    std::vector<std::vector<int>> city;
    auto read = [&] {
        if (std::scanf("%d %d", &m, &n) != 2 || m > 500 || n > 500) return false;
        city.assign(m, std::vector<int>(n));
        for (auto& cells : city) {
            for (int& cell : cells) {
                if (std::scanf("%d", &cell) != 1) return false;
            }
        }
        return true;
    };
    report(500, read, [&] { return solution(m, n, city); });
}
