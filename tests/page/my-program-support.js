// Learners' programs, and "My program" as a user sees it. Each `fault` is a line, and `mend` is that line put right.
import { recordedCheck } from "./recorded-checks.js";
import { paste } from "./sharing-support.js";
import { expect } from "./support.js";

export const PYTHON_CITY = {
  kind: "City",
  source: `MOD = 20170805
def solution(m, n, city_map):
    down = [[0] * (n + 1) for _ in range(m + 1)]
    right = [[0] * (n + 1) for _ in range(m + 1)]
    down[1][1] = right[1][1] = 1
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            if i == j == 1:
                continue
            if city_map[i - 1][j - 1] == 0:
                down[i][j] = right[i][j] = (down[i - 1][j] + right[i][j - 1]) % MOD
            elif city_map[i - 1][j - 1] == 2:
                down[i][j] = down[i - 1][j] + right[i][j - 1]
                right[i][j] = right[i][j - 1]
    return down[m][n]
`,
  fault: "down[i][j] = down[i - 1][j] + right[i][j - 1]",
  mend: "down[i][j] = down[i - 1][j]",
};

export const PYTHON_LADDER = {
  kind: "Ladder",
  source: `n, m, h = map(int, input().split())
rung = [[0] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a][b] = 1
def home():
    for start in range(1, n + 1):
        line = start
        for row in rung:
            line += row[line] - row[line - 1]
        if line != start:
            return False
    return True
def search(left, first):
    if left == 0:
        return home()
    for slot in range(first, h * (n - 1)):
        a, b = slot // (n - 1) + 1, slot % (n - 1) + 1
        if not (rung[a][b - 1] or rung[a][b] or rung[a][b + 1]):
            rung[a][b] = 1
            if search(left - 1, slot + 1):
                return True
            rung[a][b] = rung[1][b] = 0
    return False
print(next((size for size in range(4) if search(size, 0)), -1))
`,
  fault: "rung[a][b] = rung[1][b] = 0",
  mend: "rung[a][b] = 0",
};

export const CPP_CITY = {
  kind: "City",
  source: `#include <vector>
int down[501][501], right[501][501];
int solution(int m, int n, std::vector<std::vector<int>> city_map) {
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            int cell = city_map[i - 1][j - 1];
            int all = i + j == 2 ? 1 : (down[i - 1][j] + right[i][j - 1]) % 20170805;
            down[i][j] = cell == 0 ? all : cell == 2 ? down[i - 1][j] : 0;
            right[i][j] = cell == 1 ? 0 : all;
        }
    return down[m][n];
}
`,
  fault: "right[i][j] = cell == 1 ? 0 : all;",
  mend: "right[i][j] = cell == 0 ? all : cell == 2 ? right[i][j - 1] : 0;",
};

export const CPP_LADDER = {
  kind: "Ladder",
  source: `#include <cstdio>
int n, m, h, rung[32][12];
bool home() {
    for (int start = 1; start <= n; start++) {
        int line = start;
        for (int a = 1; a <= h; a++) line += rung[a][line] - rung[a][line - 1];
        if (line != start) return false;
    }
    return true;
}
bool search(int left, int first) {
    if (left == 0) return home();
    for (int slot = first; slot < h * (n - 1); slot++) {
        int a = slot / (n - 1) + 1, b = slot % (n - 1) + 1;
        if (rung[a][b - 1] || rung[a][b] || rung[a][b + 1]) continue;
        rung[a][b] = 1;
        if (search(left - 1, slot + 1)) return true;
        rung[a][b] = rung[1][b] = 0;
    }
    return false;
}
int main() {
    scanf("%d %d %d", &n, &m, &h);
    for (int i = 0, a, b; i < m; i++) {
        scanf("%d %d", &a, &b);
        rung[a][b] = 1;
    }
    int size = 0;
    while (size <= 3 && !search(size, 0)) size++;
    printf("%d\\n", size <= 3 ? size : -1);
}
`,
  fault: "rung[a][b] = rung[1][b] = 0;",
  mend: "rung[a][b] = 0;",
};

export const mended = ({ source, fault, mend }) => source.replace(fault, mend);
export const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

/** A runtime starts and compiles, and a right program runs its whole suite. */
export const PATIENTLY = { timeout: 240_000 };

export class MyProgram {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.editor = app.page.getByTestId("program");
    this.verdict = app.page.getByTestId("program-verdict");
    this.lit = this.editor.locator(".cm-line.lit");
    this.fault = this.editor.locator(".cm-line.fault");
  }

  async paste(source) {
    await paste(this.page, source);
    await this.expectSource(source);
  }

  /** The editor draws only the lines in sight, so the first stands for the rest. */
  async expectSource(source) {
    await expect(this.editor).toContainText(source.split("\n").slice(0, 4).join(""));
  }

  /** Presses Check, and gives the verdict's first line. */
  async check() {
    await this.app.press("Check");
    const headline = this.verdict.locator("summary, .error");
    await headline.waitFor(PATIENTLY);
    return headline.textContent();
  }

  /** Opens a wrong Python program at its finding, as `debug` does, with no runtime. */
  async replay({ kind, source }) {
    const body = await recordedCheck(kind.toLowerCase(), source);
    await this.page.route("**/served-program", (route) => route.fulfill({ body }));
    await this.page.goto(`${this.app.site}#served-program`);
    await this.fault.waitFor();
  }

  /** Types over the line that is marked as the fault. */
  async mend(text) {
    await this.fault.click({ position: { x: 4, y: 4 } });
    await this.app.keys("End", "Shift+Home");
    await this.page.keyboard.insertText(text);
  }
}
