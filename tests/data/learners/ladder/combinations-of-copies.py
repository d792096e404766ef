from copy import deepcopy
from itertools import combinations

n, m, h = map(int, input().split())
arr = [[0] * (n - 1) for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    arr[a - 1][b - 1] = 1

def play(grid):
    order = list(range(n))
    for row in grid:
        for j in range(n - 1):
            if row[j]:
                order[j], order[j + 1] = order[j + 1], order[j]
    return order == list(range(n))

spots = []
for i in range(h):
    for j in range(n - 1):
        if not any(arr[i][max(0, j - 1):j + 2]):
            spots.append((i, j))

result = -1
for k in range(4):
    for chosen in combinations(spots, k):
        if any((r, c + 1) in chosen for r, c in chosen):
            continue
        temp = deepcopy(arr)
        for r, c in chosen:
            temp[r][c] = 1
        if play(temp):
            result = k
            break
    if result != -1:
        break
print(result)

#: arr temp
#! if any((r, c + 1) in chosen for r, c in chosen) | if False | illegal-rung | temp[r][c] = 1
#! for i in range(h): | for i in range(1, h): | repair-never-tried | *
#! if result != -1: | if result == 3: | wrong-result | print(result)
#! deepcopy(arr) | arr[:] | rung-left-behind | *
#! order == list(range(n)) | order[0] == 0 | false-repair
#! in range(4) | in range(3) | repair-never-tried
