from itertools import combinations

N, M, H, *rest = map(int, open(0).read().split())
bridge = [[0] * (N - 1) for _ in range(H)]
for a, b in zip(rest[::2], rest[1::2]):
    bridge[a - 1][b - 1] = 1


def play():
    order = list(range(N))
    for row in bridge:
        for j in range(N - 1):
            if row[j]:
                if j and row[j - 1]:  # 연속된 가로선
                    return False
                order[j], order[j + 1] = order[j + 1], order[j]
    return order == sorted(order)


def main():
    cand = [(i, j) for i in range(H) for j in range(N - 1) if not any(bridge[i][max(0, j - 1):j + 2])]
    for cnt in range(3):
        for comb in combinations(cand, cnt):
            if any(p[0] == q[0] and p[1] + 1 == q[1] for p, q in zip(comb, comb[1:])):
                continue
            for i, j in comb:
                bridge[i][j] = 1
            if play():
                return cnt
            for i, j in comb:
                bridge[i][j] = 0
    return -1


print(main())
