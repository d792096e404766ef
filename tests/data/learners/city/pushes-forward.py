def solution(m, n, city_map):
    MOD = 20170805
    dp = [[[0] * (n + 1) for _ in range(m + 1)] for _ in range(2)]
    dp[0][0][0] = 1
    for r in range(m):
        for c in range(n):
            if city_map[r][c] == 1:
                continue
            if city_map[r][c] == 0:
                both = (dp[0][r][c] + dp[1][r][c]) % MOD
                dp[0][r][c + 1] += both
                dp[1][r + 1][c] += both
            else:
                dp[0][r][c + 1] += dp[0][r][c]
                dp[1][r + 1][c] += dp[1][r][c]
    return (dp[0][m - 1][n - 1] + dp[1][m - 1][n - 1]) % MOD

#: dp
#! dp[1][r + 1][c] += dp[1][r][c] | dp[1][r + 1][c] += dp[0][r][c] | wrong-count
#! n - 1]) % MOD | n - 1]) | wrong-result | return
#! dp[0][0][0] = 1 | dp[0][0][0] = dp[1][0][0] = 1 | wrong-count
#! == 1: | == 3: | wrong-count | *
#! == 0: | != 1: | wrong-count | dp[1][r + 1][c] += both
