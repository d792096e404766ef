import sys
sys.stdin = open("input.txt", "r")

N, M, H = map(int, input().split())
empty = [[1] * (N + 1) for _ in range(H)]  # 1: 빈 칸, 0: 가로선
for _ in range(M):
    a, b = map(int, input().split())
    empty[a - 1][b] = 0

def wrong():
    cnt = 0
    for s in range(1, N + 1):
        y = s
        for x in range(H):
            if not empty[x][y]:
                y += 1
            elif not empty[x][y - 1]:
                y -= 1
        if y != s:
            cnt += 1
    return cnt

def dfs(depth, start):
    global MIN
    w = wrong()
    if w == 0:
        MIN = min(MIN, depth)
        return
    if w > (3 - depth) * 2 or depth + 1 >= MIN:  # 가지치기
        return
    for k in range(start, len(spots)):
        x, y = spots[k]
        if empty[x][y - 1] and empty[x][y] and empty[x][y + 1]:
            empty[x][y] = 0
            dfs(depth + 1, k + 1)
            empty[x][y] = 1

spots = [(x, y) for x in range(H) for y in range(1, N)]
MIN = int(1e9)
dfs(0, 0)
print(MIN if MIN < 3 else -1)
