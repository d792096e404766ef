m, n = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(m)]

garo = [[0] * (m + 1) for _ in range(n + 1)]
sero = [[0] * (m + 1) for _ in range(n + 1)]

for i in range(1, m + 1):
    for j in range(1, n + 1):
        if i == 1 and j == 1:
            garo[i][j] = sero[i][j] = 1
        elif city[i - 1][j - 1] == 0:
            total = (garo[i][j - 1] + sero[i - 1][j]) % 20170805
            garo[i][j] = total
            sero[i][j] = total
        elif city[i - 1][j - 1] == 2:
            garo[i][j] = garo[i][j - 1]
            sero[i][j] = sero[i - 1][j]

print(garo[m][n])
