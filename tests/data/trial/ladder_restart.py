import sys
input = sys.stdin.readline

n, m, h = map(int, input().split())
board = [[False] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    board[a][b] = True


# i번 세로선의 결과가 i번인지 확인
def check():
    for start in range(1, n + 1):
        k = start
        for i in range(1, h + 1):
            if board[i][k]:
                k += 1
            elif board[i][k - 1]:
                k -= 1
        if k != start:
            return False
    return True


def dfs(cnt, limit):
    if cnt == limit:
        if check():
            print(cnt)
            exit(0)
        return
    for i in range(1, h + 1):
        for j in range(1, n):
            if board[i][j] or board[i][j - 1] or board[i][j + 1]:
                continue
            board[i][j] = True
            dfs(cnt + 1, limit)
            board[i][j] = False


for limit in range(4):
    dfs(0, limit)
print(-1)
