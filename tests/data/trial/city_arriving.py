def solution(m, n, city_map):
    MOD = 20170805
    # dp[i][j][0]: 위에서 온 경우, dp[i][j][1]: 왼쪽에서 온 경우
    dp = [[[0, 0] for _ in range(n + 1)] for _ in range(m + 1)]
    dp[1][1][0] = 1
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            if (i, j) == (1, 1) or city_map[i - 1][j - 1] == 1:
                continue
            if i > 1 and city_map[i - 2][j - 1] == 2:
                dp[i][j][0] = dp[i - 1][j][0]
            else:
                dp[i][j][0] = sum(dp[i - 1][j]) % MOD
            if j > 1 and city_map[i - 1][j - 2] == 2:
                dp[i][j][1] = dp[i][j - 1][1]
            else:
                dp[i][j][1] = sum(dp[i][j - 1]) % MOD
    answer = dp[m][n][0] + dp[m][n][1]
    return answer
