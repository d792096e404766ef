def solution(m, n, city_map):
    ways = [[0] * n for _ in range(m)]
    ways[0][0] = 1
    for y in range(m):
        for x in range(n):
            if city_map[y][x] != 0 or (y, x) == (0, 0):
                continue
            up = y - 1
            while up >= 0 and city_map[up][x] == 2:
                up -= 1
            left = x - 1
            while left >= 0 and city_map[y][left] == 2:
                left -= 1
            a = ways[up][x] if up >= 0 else 0
            b = ways[y][left] if left >= 0 else 0
            ways[y][x] = (a + b) % 20170805
    return ways[m - 1][n - 1]

#: ways
#! while left >= 0 | if left >= 0 | wrong-count | ways[y][x] = (a
#! if up >= 0 else | if up > 0 else | wrong-cell | ways[y][x] = (a
#! (a + b) % 20170805 | a + b | wrong-count
#! [[0] * n for _ in range(m)] | [[0] * n] * m | shared-rows
