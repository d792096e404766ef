// What a learner writes at each stage, as [what they replace, what they put there]. Model-written.

/** It marks the place for the newest stage's code, in either of the page's languages. */
const LAST_COMMENT = /\/\/ .*(?![\s\S]*\/\/ )/;

const FILL_PYTHON = `    dp = [[0] * n for _ in range(m)]
    dp[0][0] = 1
    for i in range(m):
        for j in range(n):
            if i > 0: dp[i][j] += dp[i - 1][j]
            if j > 0: dp[i][j] += dp[i][j - 1]
    answer = dp[-1][-1]`;

const FILL_CPP = `    vector<vector<int>> dp(m, vector<int>(n)), across = dp;
    dp[0][0] = 1;
    for (int i = 0; i < m; i++) for (int j = 0; j < n; j++) {
        if (i > 0) dp[i][j] += dp[i - 1][j];
        if (j > 0) dp[i][j] += dp[i][j - 1];
    }
    int answer = dp[m - 1][n - 1] + across[m - 1][n - 1];`;

export const WRITING = {
  "ladder python": {
    follow: [[/# Go down.*/, "for row in range(1, h + 1):\n        line += rung[row][line] - rung[row][line - 1]"]],
    "all-home": [[/# Does every.*/, "for token in range(1, n + 1):\n        if follow(token) != token: return False"]],
    "is-free": [[/# May a rung.*/, "if any(rung[row][gap - 1 : gap + 2]): return False"]],
    "one-rung": [
      [
        /# Try a rung.*/,
        `for row in range(1, h + 1):
        for gap in range(1, n):
            if is_free(row, gap):
                rung[row][gap] = 1
                if all_home(): return True
                rung[row][gap] = 0`,
      ],
    ],
    search: [
      [
        /# is in row.*/,
        `if left == 0: return all_home()
    for slot in range(start, h * (n - 1)):
        row, gap = slot // (n - 1) + 1, slot % (n - 1) + 1
        if is_free(row, gap):
            rung[row][gap] = 1
            if search(slot + 1, left - 1): return True
            rung[row][gap] = 0`,
      ],
    ],
    "rungs-needed": [
      [
        /# Count the.*/,
        `seen = set()
    for token in range(1, n + 1):
        cycles += token not in seen
        while token not in seen:
            seen.add(token)
            token = follow(token)`,
      ],
    ],
    program: [
      [/# The fewest.*/, "for depth in range(4):\n        if search(0, depth): return depth"],
      ["for slot in", "if rungs_needed() > left: return False\n    for slot in"],
    ],
  },
  "ladder c": {
    follow: [[LAST_COMMENT, "for (int row = 1; row <= h; row++) line += rung[row][line] - rung[row][line - 1];"]],
    "all-home": [[LAST_COMMENT, "for (int t = 1; t <= n; t++) if (follow(t) != t) return false;"]],
    "is-free": [[LAST_COMMENT, "if (rung[row][gap - 1] || rung[row][gap] || rung[row][gap + 1]) return false;"]],
    "one-rung": [
      [
        LAST_COMMENT,
        `for (int row = 1; row <= h; row++) for (int gap = 1; gap < n; gap++) {
        if (!is_free(row, gap)) continue;
        rung[row][gap] = 1;
        if (all_home()) return true;
        rung[row][gap] = 0;
    }`,
      ],
    ],
    search: [
      [
        LAST_COMMENT,
        `if (left == 0) return all_home();
    for (int slot = start; slot < h * (n - 1); slot++) {
        int row = slot / (n - 1) + 1, gap = slot % (n - 1) + 1;
        if (!is_free(row, gap)) continue;
        rung[row][gap] = 1;
        if (search(slot + 1, left - 1)) return true;
        rung[row][gap] = 0;
    }`,
      ],
    ],
    "rungs-needed": [
      [
        LAST_COMMENT,
        `bool seen[11] = {false};
    for (int first = 1; first <= n; first++) {
        cycles += !seen[first];
        for (int t = first; !seen[t]; t = follow(t)) seen[t] = true;
    }`,
      ],
    ],
    program: [
      [LAST_COMMENT, "for (int depth = 0; depth <= 3; depth++) if (search(0, depth)) return depth;"],
      ["for (int slot", "if (rungs_needed() > left) return false;\n    for (int slot"],
    ],
  },
  "city python": {
    "open-map": [["    answer = 0", FILL_PYTHON]],
    walls: [["if i > 0", "if city_map[i][j] == 1: continue\n            if i > 0"]],
    "no-turn": [
      ["dp[0][0] = 1", "across = [[0] * n for _ in range(m)]\n    dp[0][0] = 1"],
      ["+= dp[i - 1][j]", "= (dp[i - 1][j] + across[i - 1][j] * (city_map[i - 1][j] != 2))"],
      ["dp[i][j] += dp[i][j - 1]", "across[i][j] = (across[i][j - 1] + dp[i][j - 1] * (city_map[i][j - 1] != 2))"],
      ["dp[-1][-1]", "dp[-1][-1] + across[-1][-1]"],
    ],
    program: [
      [/!= 2\)\)/g, "$& % MOD"],
      ["return answer", "return answer % MOD"],
    ],
  },
  "city cpp": {
    "open-map": [["    int answer = 0;", FILL_CPP]],
    walls: [["if (i > 0)", "if (city_map[i][j] == 1) continue;\n        if (i > 0)"]],
    "no-turn": [
      ["+= dp[i - 1][j]", "= (dp[i - 1][j] + across[i - 1][j] * (city_map[i - 1][j] != 2))"],
      ["dp[i][j] += dp[i][j - 1]", "across[i][j] = (across[i][j - 1] + dp[i][j - 1] * (city_map[i][j - 1] != 2))"],
    ],
    program: [
      [/!= 2\)\)/g, "$& % MOD"],
      ["return answer", "return answer % MOD"],
    ],
  },
};
