import copy

n, m, h = map(int, input().split())
ladder = [[0] * (n + 2) for _ in range(h + 1)]
for i in range(m):
    a, b = map(int, input().split())
    ladder[a][b] = 1
ans = 4

def check(arr):
    for i in range(1, n + 1):
        pos = i
        for j in range(1, h + 1):
            if arr[j][pos] == 1:
                pos += 1
            elif arr[j][pos - 1] == 1:
                pos -= 1
        if pos != i:
            return False
        return True

def dfs(arr, cnt, row):
    global ans
    if check(arr):
        ans = min(ans, cnt)
        return
    if cnt + 1 >= ans:
        return
    for i in range(row, h + 1):
        for j in range(1, n):
            if arr[i][j - 1] + arr[i][j] + arr[i][j + 1] == 0:
                tmp = copy.deepcopy(arr)
                tmp[i][j] = 1
                dfs(tmp, cnt + 1, i)

dfs(ladder, 0, 1)
if ans > 3:
    print(-1)
else:
    print(ans)
