N, M, H = map(int, input().split())
ladder = [[0] * (N + 1) for _ in range(H + 1)]
for _ in range(M):
    a, b = map(int, input().split())
    ladder[a][b] = 1

def is_ok():
    for i in range(1, N + 1):
        pos = i
        for r in range(1, H + 1):
            if ladder[r][pos] == 1:
                pos += 1
            elif ladder[r][pos - 1] == 1:
                pos -= 1
        if pos != i:
            return 0
    return 1

def go(depth, row, limit):
    if depth == limit:
        if is_ok():
            print(limit)
            exit()
        return
    for r in range(row, H + 1):
        for c in range(1, N):
            if ladder[r][c - 1] or ladder[r][c] or ladder[r][c + 1]:
                continue
            ladder[r][c] = 1
            go(depth + 1, r, limit)
            ladder[r][c] = 0

for limit in range(4):
    go(0, 1, limit)
print(-1)

#: ladder
#! r, limit) | r + 1, limit) | repair-never-tried | for r in range(row
#! range(row, H + 1) | range(row, H) | repair-never-tried
#! range(row, H + 1) | range(1, H + 1) | repeated-work | for r in range(1, H + 1):\n        for c
#! in range(4) | in range(3) | repair-never-tried
#! in range(4) | in range(1, 4) | repair-rejected | if depth == limit
#! in range(4) | in range(5) | wrong-result | print(limit)
#! print(limit) | print(limit + 1) | wrong-result
#! elif ladder[r][pos - 1] | if ladder[r][pos - 1] | repair-rejected | if pos != i
#! ladder[r][c] = 0 | ladder[r][c] == 0 | rung-left-behind | for r in range(row
#! ladder[r][c + 1]: | ladder[r][c + 1] or ladder[r - 1][c]: | repair-never-tried
