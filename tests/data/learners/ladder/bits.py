n, m, h = map(int, input().split())
mask = [0] * h
for _ in range(m):
    a, b = map(int, input().split())
    mask[a - 1] |= 1 << b

def home():
    p = list(range(n + 1))
    for bits in mask:
        for b in range(1, n):
            if bits >> b & 1:
                p[b], p[b + 1] = p[b + 1], p[b]
    return p == sorted(p)

def dfs(r0, k):
    if k == 0:
        return home()
    for r in range(r0, h):
        for b in range(1, n):
            if mask[r] & (7 << (b - 1)) == 0:
                mask[r] ^= 1 << b
                if dfs(r, k - 1):
                    return True
                mask[r] ^= 1 << b
    return False

for k in range(4):
    if dfs(0, k):
        print(k)
        break
else:
    print(-1)

#: mask
#! (7 << (b - 1)) | (3 << b) | illegal-rung | mask[r] ^= 1 << b
#! dfs(r, k - 1) | dfs(r + 1, k - 1) | repair-never-tried | for r in range(r0
