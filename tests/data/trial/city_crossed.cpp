#include <iostream>
#include <vector>
#include <string.h>
using namespace std;

const int MOD = 20170805;
int dy[2] = {0, 1};
int dx[2] = {1, 0};
int cache[505][505][2];
int M, N;
vector<vector<int>> board;

int go(int y, int x, int dir) {
    if (y == M - 1 && x == N - 1) return 1;
    int& ret = cache[y][x][dir];
    if (ret != -1) return ret;
    ret = 0;
    for (int d = 0; d < 2; d++) {
        if (board[y][x] == 2 && d == dir) continue;
        int ny = y + dy[d], nx = x + dx[d];
        if (ny >= M || nx >= N || board[ny][nx] == 1) continue;
        ret = (ret + go(ny, nx, d)) % MOD;
    }
    return ret;
}

int solution(int m, int n, vector<vector<int>> city_map) {
    M = m; N = n;
    board = city_map;
    memset(cache, -1, sizeof(cache));
    return go(0, 0, 0);
}

int main() {
    cout << solution(3, 3, {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}) << endl;
    return 0;
}
