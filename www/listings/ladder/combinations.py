from collections.abc import Sequence
from itertools import combinations

BUDGET = 3

Slot = tuple[int, int]

n, m, h = map(int, input().split())
# Gaps 0 and n stay empty, so the edges need no test.
rung = [[False] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a][b] = True


def is_free(row: int, column: int) -> bool:
    return not any(rung[row][column - 1 : column + 2])


def cross(row: int, line: int) -> int:
    if rung[row][line]:
        return line + 1
    if rung[row][line - 1]:
        return line - 1
    return line


def follow(token: int) -> int:
    line = token
    for row in range(1, h + 1):
        line = cross(row, line)  # @walk
    return line


def all_home() -> bool:
    for token in range(1, n + 1):
        if follow(token) != token:
            return False
    return True


def free_slots() -> list[Slot]:
    return [
        (row, column)
        for row in range(1, h + 1)
        for column in range(1, n)
        if is_free(row, column)
    ]


def any_touch(chosen: Sequence[Slot]) -> bool:
    for row, column in chosen:
        if (row, column + 1) in chosen:
            return True
    return False


def repairs(chosen: Sequence[Slot]) -> bool:
    for row, column in chosen:
        rung[row][column] = True
    repaired = all_home()
    for row, column in chosen:
        rung[row][column] = False
    return repaired


def solve() -> int:
    slots = free_slots()  # @list
    for depth in range(BUDGET + 1):  # @deepen
        for chosen in combinations(slots, depth):  # @choose
            if any_touch(chosen):  # @reject
                continue
            if repairs(chosen):  # @check
                return depth
    return -1


print(solve())  # @done
