BUDGET = 3

n, m, h = map(int, input().split())
# Lines lie in the even columns, rungs in the odd ones.
width = 2 * n - 1
board = [[False] * width for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    board[a - 1][2 * b - 1] = True


def has_rung(row: int, column: int) -> bool:
    return 0 <= column < width and board[row][column]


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
    return line


def all_home() -> bool:
    for token in range(n):
        if follow(token) != token:
            return False
    return True


def odd_gaps() -> int:
    return sum(sum(column) % 2 for column in zip(*board))


def search(row: int, column: int, remaining: int) -> bool:
    if remaining == 0:
        return all_home()  # @check
    if column == width:
        row, column = row + 1, 1
    if row == h:
        return False
    if not is_free(row, column):  # @skip
        return search(row, column + 2, remaining)
    board[row][column] = True  # @place
    if search(row, column + 2, remaining - 1):
        return True
    board[row][column] = False  # @remove
    return search(row, column + 2, remaining)


def solve() -> int:
    if odd_gaps() > BUDGET:  # @fault
        return -1
    for depth in range(BUDGET + 1):  # @deepen
        if search(0, 1, depth):
            return depth
    return -1


print(solve())  # @done
