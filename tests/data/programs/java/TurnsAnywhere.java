class Solution {
    int MOD = 20170805;
    int[][][] dp;

    public int solution(int m, int n, int[][] cityMap) {
        dp = new int[m + 1][n + 1][2];
        dp[1][1][0] = dp[1][1][1] = 1;
        for (int r = 1; r <= m; r++) {
            for (int c = 1; c <= n; c++) {
                if (cityMap[r - 1][c - 1] == 1 || r + c == 2) continue;
                dp[r][c][0] = dp[r][c][1] = (dp[r - 1][c][0] + dp[r][c - 1][1]) % MOD; // FAULT
            }
        }
        return dp[m][n][0];
    }
}
