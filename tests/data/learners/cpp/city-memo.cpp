#include <cstring>
#include <vector>
using namespace std;

int memo[501][501][2];
vector<vector<int>> city;

int routes(int m, int n, int y, int x, int way) {
    if (y >= m || x >= n || city[y][x] == 1) return 0;
    if (y == m - 1 && x == n - 1) return 1;
    int& known = memo[y][x][way];
    if (known != -1) return known;
    known = 0;
    if (city[y][x] == 0 || way == 0) known += routes(m, n, y + 1, x, 0);
    if (city[y][x] == 0 || way == 1) known += routes(m, n, y, x + 1, 1);
    return known %= 20170805;
}

int solution(int m, int n, vector<vector<int>> city_map) {
    memset(memo, -1, sizeof memo);
    city = city_map;
    return routes(m, n, 0, 0, 0);
}

//#: memo
//#! memo[y][x][way] | memo[y][x][0] | wrong-count | *
//#! known != -1 | known > 0 | repeated-work | *
