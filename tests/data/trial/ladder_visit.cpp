#include <bits/stdc++.h>
using namespace std;
#define RIGHT 1
#define LEFT 2

int n, m, h, ret = 4;
int visit[12][32];

bool same() {
    for (int s = 0; s < n; s++) {
        int x = s;
        for (int y = 0; y < h; y++) {
            if (visit[x][y] == RIGHT) x++;
            else if (visit[x][y] == LEFT) x--;
        }
        if (x != s) return false;
    }
    return true;
}

void go(int here, int cnt) {
    if (same()) {
        ret = min(ret, cnt);
        return;
    }
    for (int k = here; k < (n - 1) * h && cnt + 1 < ret; k++) {
        int x = k / h, y = k % h;
        if (visit[x][y] || visit[x + 1][y]) continue;
        visit[x][y] = RIGHT; visit[x + 1][y] = LEFT;
        go(k + 1, cnt + 1);
        visit[x][y] = visit[x + 1][y] = 0;
    }
}

int main() {
    cin >> n >> m >> h;
    while (m--) {
        int a, b; cin >> a >> b;
        a--; b--;
        visit[b][a] = RIGHT;
        visit[b + 1][a] = LEFT;
    }
    go(0, 0);
    cout << (ret == 4 ? -1 : ret) << endl;
}
