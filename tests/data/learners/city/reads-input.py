import sys
from collections import deque

def main():
    m, n = map(int, sys.stdin.readline().split())
    city = [list(map(int, sys.stdin.readline().split())) for _ in range(m)]
    table = [[(0, 0)] * n for _ in range(m)]
    seen = [[False] * n for _ in range(m)]
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        a = table[y - 1][x][0] if y else 0
        b = table[y][x - 1][1] if x else 0
        if y + x == 0:
            table[y][x] = (1, 1)
        else:
            table[y][x] = (a, b) if city[y][x] == 2 else ((a + b) % 20170805,) * 2
        print("at", y, x)
        for ny, nx in ((y + 1, x), (y, x + 1)):
            if ny < m and nx < n and city[ny][nx] != 1 and not seen[ny][nx]:
                seen[ny][nx] = True
                queue.append((ny, nx))
    print(table[m - 1][n - 1][0])

main()

#: table
#! popleft() | pop() | wrong-cell | table[y][x] = (a, b)
#! seen[ny][nx] = True | pass | repeated-work | table[y][x] = (a, b)
#! (a, b) if | (b, a) if | wrong-count
