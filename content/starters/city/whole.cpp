#include <vector>
using namespace std;

const int MOD = 20170805;

// city_map[i][j]: 0 free, 1 blocked, 2 no turning
int solution(int m, int n, vector<vector<int>> city_map) {
    int answer = 0;

    return answer;
}
