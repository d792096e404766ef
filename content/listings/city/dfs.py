# @use search-constants


def solution(m: int, n: int, city_map: list[list[int]]) -> int:
    path: list[tuple[int, int]] = []
    routes = 0

    def is_open(row: int, column: int) -> bool:
        inside = row < m and column < n
        return inside and city_map[row][column] != BLOCKED

    def walk(row: int, column: int, direction: int) -> None:
        nonlocal routes
        path.append((row, column))  # @enter
        if row == m - 1 and column == n - 1:
            routes = (routes + 1) % MOD  # @route
        may_turn = city_map[row][column] == FREE
        may_go_down = may_turn or direction == DOWN
        may_go_right = may_turn or direction == RIGHT
        if may_go_down and is_open(row + 1, column):
            walk(row + 1, column, DOWN)  # @in-below
        if may_go_right and is_open(row, column + 1):
            walk(row, column + 1, RIGHT)  # @in-right
        path.pop()  # @leave

    sys.setrecursionlimit(1000 + m + n)
    walk(0, 0, DOWN)  # @in-solution
    return routes  # @done


# @use main
