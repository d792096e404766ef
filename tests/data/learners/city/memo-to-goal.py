import sys
sys.setrecursionlimit(10 ** 5)
dx, dy = [0, 1], [1, 0]

def solution(m, n, city_map):
    memo = [[[-1, -1] for _ in range(n)] for _ in range(m)]

    def dfs(x, y, d):
        if x == m - 1 and y == n - 1:
            return 1
        if memo[x][y][d] != -1:
            return memo[x][y][d]
        memo[x][y][d] = 0
        for k in range(2):
            if city_map[x][y] == 2 and k != d:
                continue
            nx, ny = x + dx[k], y + dy[k]
            if nx < m and ny < n and city_map[nx][ny] != 1:
                memo[x][y][d] = (memo[x][y][d] + dfs(nx, ny, k)) % 20170805
        return memo[x][y][d]

    return dfs(0, 0, 0)

#: memo
#! k != d | k == d | wrong-count | *
#! city_map[x][y] == 2 | city_map[x][y] == 3 | wrong-cell | *
#! return dfs(0, 0, 0) | return dfs(0, 0, 0) + dfs(0, 0, 1) | wrong-result
#! memo[x][y][d] != -1 | False | repeated-work | dfs(nx
#! nx < m and | nx <= m and | out-of-bounds
#! city_map[nx][ny] != 1 | city_map[nx][ny] == 0 | wrong-count | *
