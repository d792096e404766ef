import sys
input = sys.stdin.readline

def check():
    for start in range(n):
        k = start
        for j in range(h):
            if graph[j][k]:
                k += 1
            elif k > 0 and graph[j][k - 1]:
                k -= 1
        if k != start:
            return False
    return True

def dfs(cnt, x, y):
    global ans
    if check():
        ans = min(ans, cnt)
        return
    elif cnt == 3 or ans <= cnt:
        return
    for i in range(x, h):
        k = y if i == x else 0
        for j in range(k, n - 1):
            if not graph[i][j] and not graph[i][j + 1] and not (j > 0 and graph[i][j - 1]):
                graph[i][j] = True
                dfs(cnt + 1, i, j + 2)
                graph[i][j] = False

n, m, h = map(int, input().split())
graph = [[False] * n for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = True
ans = 4
dfs(0, 0, 0)
print(ans if ans < 4 else -1)

#: graph
#! k = y if i == x else 0 | k = y | repair-never-tried | for j in range(k
#! range(x, h) | range(x + 1, h) | repair-never-tried
#! range(k, n - 1) | range(k, n - 2) | repair-never-tried
#! cnt == 3 or | cnt == 2 or | repair-never-tried
#! graph[i][j] = False | pass | rung-left-behind | for i in range(x
#! ans < 4 | ans < 3 | wrong-result
#! ans if ans < 4 else -1 | ans | wrong-result
#! for j in range(h): | for j in range(h - 1): | false-repair | if k != start
#! range(k, n - 1) | range(k, n) | out-of-bounds | if not graph[i][j] and
#! if not graph[i][j] and not | if not | illegal-rung | graph[i][j] = False
#! global ans | pass | exception | ans = min
