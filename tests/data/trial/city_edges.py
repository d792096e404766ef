MOD = 20170805

def solution(m, n, cityMap):
    if m == 1 and n == 1:
        return 1
    right = [[0] * n for _ in range(m)]
    down = [[0] * n for _ in range(m)]

    for j in range(1, n):
        if cityMap[0][j] == 1:
            continue
        right[0][j] = 1
    for i in range(1, m):
        if cityMap[i][0] == 1:
            break
        down[i][0] = 1

    for i in range(1, m):
        for j in range(1, n):
            if cityMap[i][j] == 1:
                continue
            right[i][j] = right[i][j-1]
            if cityMap[i][j-1] == 0:
                right[i][j] = (right[i][j] + down[i][j-1]) % MOD
            down[i][j] = down[i-1][j]
            if cityMap[i-1][j] == 0:
                down[i][j] = (down[i][j] + right[i-1][j]) % MOD
    print(right[-1][-1], down[-1][-1])
    return (right[-1][-1] + down[-1][-1]) % MOD
