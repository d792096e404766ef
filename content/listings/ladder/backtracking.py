# @use budget
n, m, h = map(int, input().split())
# Lines lie in the even columns, rungs in the odd ones.
width = 2 * n - 1
board = [[0] * width for _ in range(h)]


def read_rungs() -> None:
    for _ in range(m):
        a, b = map(int, input().split())
        board[a - 1][2 * b - 1] = 1


def has_rung(row: int, column: int) -> bool:
    return 0 <= column < width and board[row][column] == 1


def is_free(row: int, column: int) -> bool:
    return not (
        has_rung(row, column - 2)
        or has_rung(row, column)
        or has_rung(row, column + 2)
    )


def cross(row: int, line: int) -> int:
    if has_rung(row, 2 * line + 1):
        return line + 1
    if has_rung(row, 2 * line - 1):
        return line - 1
    return line


def follow(token: int) -> int:
    line = token
    for row in range(h):
        line = cross(row, line)  # @walk
    return line  # @arrive


def all_home() -> bool:
    # @if full
    ends = [0] * n
    for token in range(n):
        ends[token] = follow(token)  # @in-all-home
    return ends == list(range(n))
    # @else
    for token in range(n):
        if follow(token) != token:  # @in-all-home
            return False
    return True
    # @end


# Tries `remaining` more rungs in the slots from `start` on.
# Slots are numbered from 0, row by row.
def search(start: int, remaining: int) -> bool:
    if remaining == 0:
        return all_home()  # @check
    for slot in range(start, h * (n - 1)):
        row = slot // (n - 1)
        column = slot % (n - 1) * 2 + 1
        if not is_free(row, column):
            continue  # @skip
        board[row][column] = 1  # @place
        if search(slot + 1, remaining - 1):  # @in-search
            return True
        board[row][column] = 0  # @remove
    return False


def solve() -> int:
    # @use deepen
        if search(0, depth):  # @in-solve
            return depth
    return -1


# @use main
