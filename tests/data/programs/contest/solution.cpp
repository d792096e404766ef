#include <iostream>
#include <vector>

using namespace std;

int MOD = 20170805;

int solution(int m, int n, vector<vector<int>> city_map) {
    cout << "debugging" << endl;
    vector<int> down(n);
    down[0] = 1;
    for (int row = 0; row < m; row++) {
        int right = 0;
        for (int column = 0; column < n; column++) {
            if (city_map[row][column] == 1) down[column] = right = 0;
            if (city_map[row][column] == 0) down[column] = right = (down[column] + right) % MOD;
        }
    }
    return down[n - 1];
}
