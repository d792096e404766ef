n, m, h = map(int, input().split())
to = [[j for j in range(n + 1)] for _ in range(h + 1)]

def link(a, b):
    to[a][b] = b + 1
    to[a][b + 1] = b

def unlink(a, b):
    to[a][b] = b
    to[a][b + 1] = b + 1

def wrong_lines():
    wrong = 0
    for s in range(1, n + 1):
        c = s
        for a in range(1, h + 1):
            c = to[a][c]
        if c != s:
            wrong += 1
    return wrong

def dfs(cnt, start):
    global best
    wrong = wrong_lines()
    if wrong == 0:
        best = min(best, cnt)
        return
    if cnt + 1 >= best or wrong > 2 * (3 - cnt):
        return
    for a in range(start, h + 1):
        for b in range(1, n):
            if to[a][b] == b and to[a][b + 1] == b + 1:
                link(a, b)
                dfs(cnt + 1, a)
                unlink(a, b)

for _ in range(m):
    link(*map(int, input().split()))
best = 4
dfs(0, 1)
print(best if best <= 3 else -1)

#: to
#! wrong > 2 * (3 - cnt) | wrong > 3 - cnt | repair-never-tried
#! if wrong == 0 | if wrong <= 2 | false-repair
#!                 unlink(a, b)\n |  | rung-left-behind | for a in range(start
