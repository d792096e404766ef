n, m, h = map(int, input().split())
# rung[a][b]: row a joins lines b and b + 1
rung = [[False] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a][b] = True

answer = -1

print(answer)
