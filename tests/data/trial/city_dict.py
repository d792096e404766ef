import sys
sys.setrecursionlimit(10 ** 6)

def solution(m, n, city_map):
    memo = {}

    def dfs(x, y, d):
        if x >= m or y >= n or city_map[x][y] == 1:
            return 0
        if x == m - 1 and y == n - 1:
            return 1
        if (x, y) in memo:
            return memo[(x, y)]
        ret = 0
        if city_map[x][y] == 0 or d == 'D':
            ret += dfs(x + 1, y, 'D')
        if city_map[x][y] == 0 or d == 'R':
            ret += dfs(x, y + 1, 'R')
        memo[(x, y)] = ret % 20170805
        return memo[(x, y)]

    return dfs(0, 0, 'R')
