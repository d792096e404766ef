# @use table-constants


def solution(m: int, n: int, city_map: list[list[int]]) -> int:
    # Routes that arrive at a cell moving down, or right.
    # @use tables

    def total(row: int, column: int) -> int:
        return (down[row][column] + right[row][column]) % MOD

    def leaving_down(row: int, column: int) -> int:
        if row < 0:
            return 0
        if city_map[row][column] == NO_TURN:
            return down[row][column]
        return total(row, column)

    def leaving_right(row: int, column: int) -> int:
        if column < 0:
            return 0
        if city_map[row][column] == NO_TURN:
            return right[row][column]
        return total(row, column)

    def fill(row: int, column: int) -> None:
        if city_map[row][column] == BLOCKED:
            store(row, column, 0, 0)  # @blocked
        else:
            above = leaving_down(row - 1, column)
            left = leaving_right(row, column - 1)
            store(row, column, above, left)  # @fill

    store(0, 0, 1, 0)  # @start
    # @use fill-all
    answer = total(m - 1, n - 1)  # @done
    return answer


# @use main
