N, M, H = map(int, input().split())
S = [[0] * (N + 1) for _ in range(H + 1)]

def put(i, j, sign):
    S[i][j] += sign
    S[i][j - 1] -= sign
    S[i][j + 1] -= sign

for _ in range(M):
    put(*map(int, input().split()), 1)
candidates = [(i, j) for i in range(1, H + 1) for j in range(1, N) if S[i][j] == 0]

def test():
    for c in range(1, N):
        p = c
        for i in range(1, H + 1):
            if S[i][p] == 1:
                p += 1
            elif S[i][p - 1] == 1:
                p -= 1
        if p != c:
            return False
    return True

def pick(idx, k):
    if k == 0:
        return test()
    for t in range(idx, len(candidates)):
        i, j = candidates[t]
        if S[i][j] != 0:
            continue
        put(i, j, 1)
        ok = pick(t + 1, k - 1)
        put(i, j, -1)
        if ok:
            return True
    return False

if M == 0:
    print(0)
else:
    for k in range(M % 2, 4, 2):
        if pick(0, k):
            print(k)
            break
    else:
        print(-1)

#: S
#! len(candidates)) | len(candidates) - 1) | repair-never-tried | *
#! M == 0 | M <= 1 | false-repair
#! range(M % 2, 4, 2) | range(3, -1, -1) | repair-never-tried | *
