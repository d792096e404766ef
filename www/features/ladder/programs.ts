import type { ProgramsPart } from "../../ui/puzzle.ts";

export const programs: ProgramsPart = {
  starters: {
    python: `n, m, h = map(int, input().split())
# rung[a][b]: row a joins lines b and b + 1
rung = [[False] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a][b] = True

answer = -1

print(answer)
`,
    cpp: `#include <iostream>
using namespace std;

int n, m, h;
bool rung[31][11];  // rung[a][b]: row a joins lines b and b + 1

int main() {
    cin >> n >> m >> h;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        rung[a][b] = true;
    }
    int answer = -1;

    cout << answer << '\\n';
}
`,
    c: `#include <stdio.h>

int n, m, h;
int rung[31][11];  // rung[a][b]: row a joins lines b and b + 1

int main(void) {
    scanf("%d %d %d", &n, &m, &h);
    for (int i = 0; i < m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        rung[a][b] = 1;
    }
    int answer = -1;

    printf("%d\\n", answer);
    return 0;
}
`,
    java: `import java.util.Scanner;

public class Main {
    static int n, m, h;
    static boolean[][] rung;  // rung[a][b]: row a joins lines b and b + 1

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        h = in.nextInt();
        rung = new boolean[h + 1][n + 1];
        for (int i = 0; i < m; i++) {
            int a = in.nextInt(), b = in.nextInt();
            rung[a][b] = true;
        }
        int answer = -1;

        System.out.println(answer);
    }
}
`,
  },
  signs: [
    /ladder|sadari|사다리|가로선|\brungs?\b/i,
    /15684/,
    /\bn\s*(,|>>)\s*&?m\s*(,|>>)\s*&?h\b/i,
    /(print\w*\s*\(|<<|else|[?:])\s*"?-1\b/,
    /[<>=]=?\s*[34]\b|range\((0,\s*)?4\)/,
  ],
  rightRun: () => ({ algorithm: "backtracking", budget: "3", check: "early-exit" }),
};
