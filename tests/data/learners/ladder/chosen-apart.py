from itertools import combinations

n, m, h = map(int, input().split())
given = [[False] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    given[a][b] = True

def works(extra):
    for s in range(1, n + 1):
        x = s
        for y in range(1, h + 1):
            if given[y][x] or (y, x) in extra:
                x += 1
            elif given[y][x - 1] or (y, x - 1) in extra:
                x -= 1
        if x != s:
            return False
    return True

def main():
    free = [(y, x) for y in range(1, h + 1) for x in range(1, n) if not any(given[y][x - 1:x + 2])]
    for k in range(4):
        for extra in combinations(free, k):
            if all((y, x + 1) not in extra for y, x in extra) and works(extra):
                return k
    return -1

print(main())

#: given extra
#! for x in range(1, n) if | for x in range(2, n) if | repair-never-tried | *
#! for y in range(1, h + 1):\n | for y in range(2, h + 1):\n | false-repair | if x != s
#! in range(4) | in range(3) | repair-never-tried
