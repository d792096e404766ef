MOD = 20170805

def solution(m, n, city_map):
    dp = [[[0, 0] for _ in range(n + 1)] for _ in range(m + 1)]
    dp[1][1] = [1, 1]
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            if city_map[i - 1][j - 1] == 0:
                dp[i][j][0] += (dp[i - 1][j][0] + dp[i][j - 1][1]) % MOD
                dp[i][j][1] += (dp[i - 1][j][0] + dp[i][j - 1][1]) % MOD
            elif city_map[i - 1][j - 1] == 2:
                dp[i][j][0] = dp[i - 1][j][0]
                dp[i][j][1] = dp[i][j - 1][1]
    return dp[m][n][0] % MOD

#: dp
#! dp[i][j][0] = dp[i - 1][j][0] | dp[i][j][0] = dp[i][j - 1][0] | wrong-cell | *
#! == 2: | != 0: | wrong-count | *
#! return dp[m][n][0] | return sum(dp[m][n]) | wrong-result
#! dp[m][n][0] % | dp[m - 1][n - 1][0] % | wrong-result
#! 20170805 | 20170508 | wrong-count | dp[i][j][0] +=
#! range(n + 1)] for _ in range(m + 1) | range(m + 1)] for _ in range(n + 1) | out-of-bounds | dp[i][j][0] +=
#! = [1, 1] | = [1, 0] | wrong-cell | *
#! for j in range(1, n + 1) | for j in range(1, n) | wrong-count | *
