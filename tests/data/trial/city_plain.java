class Solution {
    int MOD = 20170805;

    public int solution(int m, int n, int[][] cityMap) {
        int[][][] dp = new int[2][m + 1][n + 1];
        dp[0][1][1] = dp[1][1][1] = 1;

        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                if (cityMap[i - 1][j - 1] == 0) {
                    dp[0][i][j] += (dp[0][i - 1][j] + dp[1][i][j - 1]) % MOD;
                    dp[1][i][j] += (dp[0][i - 1][j] + dp[1][i][j - 1]) % MOD;
                } else if (cityMap[i - 1][j - 1] == 2) {
                    dp[0][i][j] = dp[0][i - 1][j];
                    dp[1][i][j] = dp[1][i][j - 1];
                }
            }
        }
        return dp[0][m][n];
    }
}
