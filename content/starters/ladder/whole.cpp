#include <iostream>
using namespace std;

int n, m, h;
bool rung[31][11];  // rung[a][b]: row a joins lines b and b + 1

int main() {
    cin >> n >> m >> h;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        rung[a][b] = true;
    }
    int answer = -1;

    cout << answer << '\n';
}
