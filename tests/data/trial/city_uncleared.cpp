#include <vector>
#include <cstring>

using namespace std;

int MOD = 20170805;
int R[501][501];
int D[501][501];

// 전역 변수를 정의할 경우 함수 내에 초기화 코드를 꼭 작성해주세요.
int solution(int m, int n, vector<vector<int>> city_map) {
    memset(R, 0, sizeof(R));
    R[1][1] = D[1][1] = 1;
    for (int i = 1; i <= m; i++) {
        for (int j = 1; j <= n; j++) {
            if (i == 1 && j == 1) continue;
            if (city_map[i - 1][j - 1] == 0) {
                R[i][j] = (R[i][j - 1] + D[i - 1][j]) % MOD;
                D[i][j] = (R[i][j - 1] + D[i - 1][j]) % MOD;
            } else if (city_map[i - 1][j - 1] == 2) {
                R[i][j] = R[i][j - 1];
                D[i][j] = D[i - 1][j];
            }
        }
    }
    return R[m][n];
}
