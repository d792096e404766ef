# The ladder has n lines and h rows, counted from 1.
# rung[row][gap] is 1 if a rung joins lines gap and gap + 1.
# Gaps 0 and n exist too, and are always 0.
n = h = 0
rung = []
# @stage follow


def follow(token):
    line = token
    # Go down the rows, and cross each rung that you meet.

    return line
# @stage all-home


def all_home():
    # Does every token end on its own line?

    return True
# @stage is-free


def is_free(row, gap):
    # May a rung go here?

    return True
# @stage one-rung


def one_rung():
    # Try a rung in each free slot.

    return False
# @stage search


def search(start, left):
    # Slots are numbered from 0, row by row, so slot s
    # is in row s // (n - 1) + 1 and gap s % (n - 1) + 1.

    return False
# @stage rungs-needed


def rungs_needed():
    cycles = 0
    # Count the cycles.

    return n - cycles
# @stage program


def solve():
    # The fewest rungs, from 0 to 3, or else -1.

    return -1


n, m, h = map(int, input().split())
rung = [[0] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a][b] = 1
print(solve())
