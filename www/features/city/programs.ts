import type { ProgramsPart } from "../../ui/puzzle.ts";

export const programs: ProgramsPart = {
  starters: {
    python: `MOD = 20170805


# city_map[i][j]: 0 free, 1 blocked, 2 no turning
def solution(m, n, city_map):
    answer = 0

    return answer
`,
    cpp: `#include <vector>
using namespace std;

const int MOD = 20170805;

// city_map[i][j]: 0 free, 1 blocked, 2 no turning
int solution(int m, int n, vector<vector<int>> city_map) {
    int answer = 0;

    return answer;
}
`,
    c: `#include <stdio.h>

#define MOD 20170805

int m, n;
int city_map[500][500];  // 0 free, 1 blocked, 2 no turning

int main(void) {
    scanf("%d %d", &m, &n);
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &city_map[i][j]);
    int answer = 0;

    printf("%d\\n", answer);
    return 0;
}
`,
    java: `class Solution {
    static final int MOD = 20170805;

    // cityMap[i][j]: 0 free, 1 blocked, 2 no turning
    public int solution(int m, int n, int[][] cityMap) {
        int answer = 0;

        return answer;
    }
}
`,
  },
  signs: [
    /20_?170_?805/,
    /\bmod\b/i,
    /city|보행자|\b1832\b/i,
    /\bsolution\s*\(\s*(int\s+)?m\s*,\s*(int\s+)?n\s*,\s*(?!(int\s+)?h\b)\w/,
    /\bm\s*(,|>>)\s*&?n\s*[=;)]/i,
  ],
  rightRun: (finding) => ({
    algorithm: finding?.kind === "wrong-count" && finding.counted === "leaving" ? "table-outgoing" : "table",
  }),
};
