#include <vector>
using namespace std;

int MOD = 20170805;
long long dp[500][500][2];

int solution(int m, int n, vector<vector<int>> city_map) {
    for (int i = 0; i < 500; i++)
        for (int j = 0; j < 500; j++)
            dp[i][j][0] = dp[i][j][1] = 0;

    dp[1][0][0] = 1;
    for (int i = 1; i <= m; i++) {
        for (int j = 1; j <= n; j++) {
            long long l = dp[i][j - 1][0], u = dp[i - 1][j][1];
            int s = city_map[i - 1][j - 1];
            dp[i][j][0] = s == 1 ? 0 : s == 2 ? l : (l + u) % MOD;
            dp[i][j][1] = s == 1 ? 0 : s == 2 ? u : (l + u) % MOD;
        }
    }
    return (int)dp[m][n][0];
}
