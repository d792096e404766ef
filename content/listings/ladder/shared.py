# Each part takes the place of the line "@use NAME" in the programs beside this file.

# @part budget
# @unless unlimited
BUDGET = 3

# @end

# @part ladder
n, m, h = map(int, input().split())
# Gaps 0 and n stay empty, so the edges need no test.
rung = [[0] * (n + 1) for _ in range(h + 1)]

# @part rungs
def read_rungs() -> None:
    for _ in range(m):
        row, column = map(int, input().split())
        rung[row][column] = 1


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
    return line  # @arrive


def all_home() -> bool:
    # @if full
    ends = [0] * (n + 1)
    for token in range(1, n + 1):
        ends[token] = follow(token)  # @in-all-home
    return ends == list(range(n + 1))
    # @else
    for token in range(1, n + 1):
        if follow(token) != token:  # @in-all-home
            return False
    return True
    # @end

# @part deepen
    # @if unlimited
    # A ladder has room for no more rungs than this.
    for depth in range(h * (n // 2) + 1):  # @deepen
    # @else
    for depth in range(BUDGET + 1):  # @deepen
    # @end

# @part main
read_rungs()
answer = solve()  # @in-main
print(answer)  # @done
