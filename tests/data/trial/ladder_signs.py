N, M, H = map(int, input().split())
graph = [[0] * N for _ in range(H)]
for _ in range(M):
    a, b = map(int, input().split())
    graph[a-1][b-1] = 1   # 오른쪽으로
    graph[a-1][b] = -1    # 왼쪽으로

def is_ok():
    for s in range(N):
        cur = s
        for r in range(H):
            cur += graph[r][cur]
        if cur != s:
            return False
    return True

def back(depth, idx):
    global result
    if depth >= result or depth > 3:
        return
    for p in range(idx, H * (N-1)):
        r, c = divmod(p, N-1)
        if graph[r][c] == 0 and graph[r][c+1] == 0:
            graph[r][c], graph[r][c+1] = 1, -1
            if is_ok():
                result = min(result, depth)
                return
            back(depth + 1, p + 1)
            graph[r][c], graph[r][c+1] = 0, 0

result = 4
if is_ok():
    result = 0
else:
    back(1, 0)
print(result if result <= 3 else -1)
