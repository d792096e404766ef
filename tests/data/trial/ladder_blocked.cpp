#include <cstdio>
#include <vector>
using namespace std;

int N, M, H;

bool isAnswer(vector<vector<int>>& v) {
    for (int c = 1; c <= N; c++) {
        int cur = c;
        for (int r = 1; r <= H; r++) {
            if (v[r][cur] == 1) cur++;
            else if (v[r][cur - 1] == 1) cur--;
        }
        if (cur != c) return false;
    }
    return true;
}

bool dfs(vector<vector<int>>& v, int from, int remain) {
    if (remain == 0) return isAnswer(v);
    for (int r = from; r <= H; r++) {
        for (int c = 1; c < N; c++) {
            if (v[r][c] != 0) continue; // -1은 놓을 수 없는 자리
            int l = v[r][c - 1], rr = v[r][c + 1];
            v[r][c] = 1;
            v[r][c - 1] = v[r][c + 1] = -1;
            if (dfs(v, r + 1, remain - 1)) return true;
            v[r][c] = 0;
            v[r][c - 1] = l;
            v[r][c + 1] = rr;
        }
    }
    return false;
}

int main() {
    scanf("%d %d %d", &N, &M, &H);
    vector<vector<int>> sadari(H + 1, vector<int>(N + 1, 0));
    for (int i = 0; i < M; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        sadari[a][b] = 1;
        sadari[a][b - 1] = sadari[a][b + 1] = -1;
    }
    for (int k = 0; k <= 3; k++) {
        if (dfs(sadari, 1, k)) {
            printf("%d", k);
            return 0;
        }
    }
    printf("-1");
    return 0;
}
