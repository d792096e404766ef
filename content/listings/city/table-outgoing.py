# @use table-constants


def solution(m: int, n: int, city_map: list[list[int]]) -> int:
    # Routes that may leave a cell moving down, or right.
    # @use tables

    def fill(row: int, column: int) -> None:
        above = down[row - 1][column] if row > 0 else 0
        left = right[row][column - 1] if column > 0 else 0
        if city_map[row][column] == BLOCKED:
            store(row, column, 0, 0)  # @blocked
        elif city_map[row][column] == NO_TURN:
            store(row, column, above, left)  # @no-turn
        else:
            total = (above + left) % MOD
            store(row, column, total, total)  # @fill

    store(0, 0, 1, 1)  # @start
    # @use fill-all
    answer = down[m - 1][n - 1]  # @done
    return answer


# @use main
