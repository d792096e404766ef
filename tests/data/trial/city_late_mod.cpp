#include <bits/stdc++.h>
using namespace std;

int MOD = 20170805;

int solution(int m, int n, vector<vector<int>> city_map) {
    vector<vector<vector<int>>> dp(2, vector<vector<int>>(m + 1, vector<int>(n + 1)));
    dp[0][0][0] = 1;
    for (int y = 0; y < m; ++y)
        for (int x = 0; x < n; ++x) {
            switch (city_map[y][x]) {
            case 0:
                dp[0][y + 1][x] += dp[0][y][x] + dp[1][y][x];
                dp[1][y][x + 1] += dp[0][y][x] + dp[1][y][x];
                break;
            case 2:
                dp[0][y + 1][x] += dp[0][y][x];
                dp[1][y][x + 1] += dp[1][y][x];
                break;
            }
        }
    int answer = (dp[0][m - 1][n - 1] + dp[1][m - 1][n - 1]) % MOD;
    return answer;
}
