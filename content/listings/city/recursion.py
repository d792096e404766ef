# @use search-constants
# @if memo
UNKNOWN = -1
# @end


def solution(m: int, n: int, city_map: list[list[int]]) -> int:
    # @if memo
    memo = [
        [[UNKNOWN] * n for _ in range(m)] for _ in (DOWN, RIGHT)
    ]

    # @end
    # Routes that may leave this cell in this direction.
    def routes(row: int, column: int, direction: int) -> int:
        # @if memo
        if memo[direction][row][column] != UNKNOWN:
            return memo[direction][row][column]  # @hit
        # @end
        cell = city_map[row][column]  # @call
        if cell == BLOCKED:
            return 0  # @blocked
        if row == 0 and column == 0:
            return 1  # @start
        above = left = 0
        if row > 0 and (cell == FREE or direction == DOWN):
            above = routes(row - 1, column, DOWN)  # @in-above
        if column > 0 and (cell == FREE or direction == RIGHT):
            left = routes(row, column - 1, RIGHT)  # @in-left
        total = (above + left) % MOD
        # @if memo
        memo[direction][row][column] = total
        # @end
        return total  # @return

    sys.setrecursionlimit(1000 + m + n)
    answer = routes(m - 1, n - 1, DOWN)  # @done
    return answer


# @use main
