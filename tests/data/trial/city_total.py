def solution(m, n, city_map):
    ways = [[0] * n for _ in range(m)]
    ways[0][0] = 1
​
    for y in range(m):
        for x in range(n):
            if city_map[y][x] != 0 or y + x == 0:
                continue
            # 회전 금지 칸은 건너뛴다
            py = y - 1
            if py >= 0 and city_map[py][x] == 2:
                py -= 1
            px = x - 1
            if px >= 0 and city_map[y][px] == 2:
                px -= 1
            up = ways[py][x] if py >= 0 else 0
            left = ways[y][px] if px >= 0 else 0
            ways[y][x] = (up + left) % 20170805
​
    return ways[m - 1][n - 1]
