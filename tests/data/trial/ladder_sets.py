import sys


def go(line):
    for row in rows:
        if line in row:
            line += 1
        elif line - 1 in row:
            line -= 1
    return line


def dfs(cnt, x, y):
    global answer
    if cnt >= answer:
        return
    if all(go(i) == i for i in range(1, N + 1)):
        answer = cnt
        return
    if cnt == 3:
        return
    for i in range(x, H):
        for j in range(y, N):
            if j in rows[i] or j - 1 in rows[i] or j + 1 in rows[i]:
                continue
            rows[i].add(j)
            dfs(cnt + 1, i, j)
            rows[i].remove(j)


N, M, H = map(int, sys.stdin.readline().split())
rows = [set() for _ in range(H)]
for _ in range(M):
    a, b = map(int, sys.stdin.readline().split())
    rows[a - 1].add(b)

answer = 4
dfs(0, 0, 1)
print(-1 if answer == 4 else answer)
