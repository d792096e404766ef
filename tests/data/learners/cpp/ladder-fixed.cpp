#include <cstdio>

int N, M, H, ans = 4;
bool visit[31][11];

bool check() {
    for (int i = 1; i <= N; i++) {
        int k = i;
        for (int j = 1; j <= H; j++) {
            if (visit[j][k]) k++;
            else if (visit[j][k - 1]) k--;
        }
        if (k != i) return false;
    }
    return true;
}

void dfs(int y, int cnt) {
    if (cnt >= ans) return;
    if (check()) {
        ans = cnt;
        return;
    }
    for (int i = y; i <= H; i++) {
        for (int j = 1; j < N; j++) {
            if (visit[i][j] || visit[i][j - 1] || visit[i][j + 1]) continue;
            visit[i][j] = true;
            dfs(i, cnt + 1);
            visit[i][j] = false;
        }
    }
}

int main() {
    scanf("%d %d %d", &N, &M, &H);
    for (int i = 0; i < M; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        visit[a][b] = true;
    }
    dfs(1, 0);
    printf("%d\n", ans == 4 ? -1 : ans);
}

//#: visit
//#! int i = y; | int i = y + 1; | repair-never-tried
//#! j < N; | j <= N; | illegal-rung | visit[i][j] = true
//#! j <= H; | j < H; | false-repair | if (k != i)
//#! visit[i][j] = false; | ; | rung-left-behind | *
