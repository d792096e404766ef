BUDGET = 3

n, m, h = map(int, input().split())
# Lines lie in the even columns. A rung marks its two lines.
width = 2 * n - 1
board = [[0] * width for _ in range(h)]


def mark(row: int, column: int, rung: int) -> None:
    board[row][column - 1] = rung
    board[row][column + 1] = rung  # @fault


def read_rungs() -> None:
    for _ in range(m):
        a, b = map(int, input().split())
        mark(a - 1, 2 * b - 1, 1)


def has_rung(row: int, column: int) -> bool:
    return (
        0 <= column < width
        and board[row][column - 1] == 1
        and board[row][column + 1] == 1
    )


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
    for token in range(n):
        if follow(token) != token:  # @in-all-home
            return False
    return True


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
        mark(row, column, 1)  # @place
        if search(slot + 1, remaining - 1):  # @in-search
            return True
        mark(row, column, 0)  # @remove
    return False


def solve() -> int:
    for depth in range(BUDGET + 1):  # @deepen
        if search(0, depth):  # @in-solve
            return depth
    return -1


read_rungs()
answer = solve()  # @in-main
print(answer)  # @done
