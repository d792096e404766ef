#include <iostream>
#include <vector>
using namespace std;

int n, m, h;

bool straight(const vector<vector<int>>& a) {
    for (int s = 0; s < n; s++) {
        int x = s;
        for (int y = 0; y < h; y++) x += a[y][x];
        if (x != s)
            return false;
    }
    return true;
}

bool go(vector<vector<int>> a, int from, int left) {
    if (left == 0) return straight(a);
    for (int at = from; at < h * (n - 1); at++) {
        int y = at / (n - 1), x = at % (n - 1);
        if (a[y][x] != 0 || a[y][x + 1] != 0) continue;
        a[y][x] = 1, a[y][x + 1] = -1;
        if (go(a, at + 1, left - 1)) return true;
        a[y][x] = a[y][x + 1] = 0;
    }
    return false;
}

int main() {
    cin >> n >> m >> h;
    vector<vector<int>> board(h, vector<int>(n, 0));
    while (m--) {
        int a, b;
        cin >> a >> b;
        board[a - 1][b - 1] = 1;
        board[a - 1][b] = -1;
    }
    for (int k = 0; k <= 3; k++) {
        if (go(board, 0, k)) {
            cout << k;
            return 0;
        }
    }
    cout << -1;
}

//#: board
//#! at + 1, left | at + 3, left | repair-never-tried | for (int at
//#! k <= 3 | k < 3 | repair-never-tried
