import sys


def solve():
    n, m, h = map(int, sys.stdin.readline().split())
    move = [[0] * h for _ in range(n)]
    for _ in range(m):
        a, b = map(int, sys.stdin.readline().split())
        move[b - 1][a - 1], move[b][a - 1] = 1, -1

    def straight():
        for line in range(n):
            now = line
            for row in range(h):
                now += move[now][row]
            if now != line:
                return False
        return True

    def search(left, first):
        if left == 0:
            return straight()
        for line in range(first, n - 1):
            row = 0
            while row < h:
                if move[line][row] == 0 == move[line + 1][row]:
                    move[line][row], move[line + 1][row] = 1, -1
                    if search(left - 1, line):
                        return True
                    move[line][row], move[line + 1][row] = 0, 0
                row += 1
        return False

    for count in range(4):
        if search(count, 0):
            return count
    return -1


print(solve())

#: move
#! left - 1, line) | left - 1, line + 2) | repair-never-tried | for line in range(first
#! row = 0\n | row = 1\n | repair-never-tried | row = 1
#! return count | return count - 1 | wrong-result
#! for line in range(n): | for line in range(1): | false-repair | if now != line
#! if now != line | if now == line | repair-rejected
