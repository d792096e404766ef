#include <bits/stdc++.h>
using namespace std;

struct Cell { int down, right; };
int visit[3][4];
Cell cells[100][100];
int memo[100][100];
pair<int, int> pairs[2];
vector<vector<int>> rows;
long total = 5;

void mark(int grid[][4], vector<int>& row, vector<int> copy, Cell cell) {
    grid[1][2] = 7;
    row.push_back(cell.down);
    copy[0] = 99;
    int& alias = visit[2][3];
    alias = 8;
}

int twice(int n) { return 2 * n; }

int main() {
    freopen("input.txt", "r", stdin);
    int m, n;
    cin >> m >> n;
    rows.assign(2, vector<int>(2, 1));
    mark(visit, rows[1], rows[0], Cell{4, 5});
    cells[99][1].right = twice(3);
    pairs[1].second = 9;
    int sized[m][n] = {{0}};
    sized[m - 1][n - 1] = 6;
    int* block = new int[3]();
    block[2] = 11;
    vector<bool> flags(3);
    flags[1] = true;
    set<pair<int, int>> seen{{1, 2}, {3, 4}};
    seen.erase({1, 2});
    map<int, vector<int>> groups;
    groups[5].push_back(6);
    unordered_map<int, long long> known;
    known[2] = 1LL << 40;
    known[2]++;
    memset(memo, -1, sizeof memo);
    while (m-- > 1) memo[7][m] = m;
    m = 3;
    queue<tuple<int, int, int>> waiting;
    waiting.push({1, 2, 3});
    waiting.push({4, 5, 6});
    waiting.pop();
    array<short, 2> two = {1, -2};
    string word = "a b";
    word += " and enough to leave the stack";
    double half = 0.5;
    int unset[2];
    unset[1] = 3;
    for (int i = 0; i < 3; i++) total *= 2000;
    auto add = [&](int more) { total += more; };
    add(1);
    visit[0][4] = 1;
    int large = INT_MAX;
    large += m;
    int beyond = rows[0][2] * 0;
    printf("debugging\n%ld\n", total + beyond);
    return 0;
}
