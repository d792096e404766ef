def passes(b):
    for s in range(N):
        x = s
        for y in range(H):
            if x < N - 1 and b[y][x] == 0:
                x += 1
            elif x > 0 and b[y][x - 1] == 0:
                x -= 1
        if x != s:
            return False
    return True

def rec(b, y0, depth):
    global ans
    if depth >= ans:
        return
    if passes(b):
        ans = depth
        return
    for y in range(y0, H):
        for x in range(N - 1):
            if 0 not in b[y][max(x - 1, 0):x + 2]:
                nb = [row[:] for row in b]
                nb[y][x] = 0
                rec(nb, y, depth + 1)

N, M, H = map(int, input().split())
empty = [[1] * (N - 1) for _ in range(H)]
for _ in range(M):
    p, q = map(int, input().split())
    empty[p - 1][q - 1] = 0
ans = 4
rec(empty, 0, 0)
print(-1 if ans > 3 else ans)

#: empty nb
#! [row[:] for row in b] | b[:] | rung-left-behind | *
#! ans = 4 | ans = 3 | wrong-result | print(
#! x > 0 and | x > 1 and | repair-rejected | if x != s
#! rec(empty, 0, 0)\n | if M == 1: ans = 1\nelse: rec(empty, 0, 0)\n | unknown | *
