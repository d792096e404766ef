#include <iostream>
#include <algorithm>
using namespace std;

int N, M, H;
bool line[31][11];
int ans = 987654321;

bool check() {
	for (int i = 1; i <= N; i++) {
		int pos = i;
		for (int j = 1; j < H; j++) {
			if (line[j][pos]) pos++;
			else if (line[j][pos - 1]) pos--;
		}
		if (pos != i) return false;
	}
	return true;
}

void dfs(int row, int cnt) {
	if (cnt > 3 || cnt >= ans) return;
	if (check()) {
		ans = cnt;
		return;
	}
	if (cnt == 3) return;
	for (int i = row; i <= H; i++) {
		for (int j = 1; j < N; j++) {
			if (line[i][j] || line[i][j - 1] || line[i][j + 1]) continue;
			line[i][j] = true;
			dfs(i, cnt + 1);
			line[i][j] = false;
		}
	}
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	cin >> N >> M >> H;
	for (int i = 0; i < M; i++) {
		int a, b;
		cin >> a >> b;
		line[a][b] = true;
	}
	dfs(1, 0);
	cout << (ans == 987654321 ? -1 : ans) << "\n";
	return 0;
}
