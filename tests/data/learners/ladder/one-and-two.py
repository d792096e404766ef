n, m, h = map(int, input().split())
board = [[0] * 11 for _ in range(31)]
for _ in range(m):
    a, b = map(int, input().split())
    board[a][b] = 1
    board[a][b + 1] = 2
answer = -1

def simulate():
    for start in range(1, n + 1):
        y, x = 1, start
        while y <= h:
            if board[y][x] == 1:
                x += 1
            elif board[y][x] == 2:
                x -= 1
            y += 1
        if x != start:
            return False
    return True

def dfs(y, count, goal):
    global answer
    if answer != -1:
        return
    if count == goal:
        if simulate():
            answer = count
        return
    for i in range(y, h + 1):
        for j in range(1, n):
            if board[i][j] == 0 and board[i][j + 1] == 0:
                board[i][j] = 1
                board[i][j + 1] = 2
                dfs(i, count + 1, goal)
                board[i][j] = board[i][j + 1] = 0

for goal in range(4):
    dfs(1, 0, goal)
    if answer != -1:
        break
print(answer)

#: board
#!  and board[i][j + 1] == 0 |  | illegal-rung | board[i][j] = 1
#! while y <= h | while y < h | false-repair | if x != start
#! global answer\n    if answer != -1:\n        return | pass | wrong-result | print(answer)
#! for j in range(1, n): | for j in range(2, n): | repair-never-tried
#! board[i][j] = board[i][j + 1] = 0 | board[i][j + 1] = 0 | rung-left-behind | for i in range(y
