MOD = 20170805
dp = [[[0] * 505 for _ in range(505)] for _ in range(2)]


def solution(m, n, city_map):
    dp[0][0][0] = 1
    for r in range(m):
        for c in range(n):
            if city_map[r][c] == 1:
                continue
            a, b = dp[0][r][c], dp[1][r][c]
            if city_map[r][c] == 0:
                a = b = a + b
            dp[0][r + 1][c] = (dp[0][r + 1][c] + a) % MOD
            dp[1][r][c + 1] = (dp[1][r][c + 1] + b) % MOD
    return (dp[0][m - 1][n - 1] + dp[1][m - 1][n - 1]) % MOD
