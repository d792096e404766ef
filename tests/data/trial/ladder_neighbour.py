# 백준 15684 사다리 조작
import sys
input = sys.stdin.readline


def simulate():
    for i in range(1, n + 1):
        now = i
        for d in range(1, h + 1):
            if link[now][d]:
                now = link[now][d]
        if now != i:
            return False
    return True


def solve(left, line):
    if left == 0:
        return simulate()
    for i in range(line, n):
        for d in range(1, h + 1):
            if link[i][d] == 0:
                link[i][d] = i + 1
                link[i + 1][d] = i
                if solve(left - 1, i):
                    return True
                link[i][d] = 0
                link[i + 1][d] = 0
    return False


n, m, h = map(int, input().split())
link = [[0] * (h + 1) for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    link[b][a] = b + 1
    link[b + 1][a] = b

for k in range(4):
    if solve(k, 1):
        print(k)
        break
else:
    print(-1)
