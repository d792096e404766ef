#include <cstring>
#include <vector>
using namespace std;

int MOD = 20170805;
int R[505][505], D[505][505];

int solution(int m, int n, vector<vector<int>> city_map) {
    memset(R, 0, sizeof(R));
    memset(D, 0, sizeof(D));
    R[1][1] = D[1][1] = 1;
    for (int i = 1; i <= m; i++) {
        for (int j = 1; j <= n; j++) {
            if (city_map[i - 1][j - 1] == 0) {
                R[i][j] = (R[i][j] + R[i][j - 1] + D[i - 1][j]) % MOD;
                D[i][j] = (D[i][j] + R[i][j - 1] + D[i - 1][j]) % MOD;
            } else if (city_map[i - 1][j - 1] == 2) {
                R[i][j] = R[i][j - 1];
                D[i][j] = D[i - 1][j];
            }
        }
    }
    return R[m][n];
}

//#: R D
//#! R[i][j] = R[i][j - 1]; | R[i][j] = D[i - 1][j]; | wrong-count
//#! memset(D, 0, sizeof(D)); | ; | stale-state | int R[505]
