MOD = 20170805
BLOCKED, NO_TURN = 1, 2


def solution(m: int, n: int, city_map: list[list[int]]) -> int:
    # Routes that arrive at a cell moving down, or right.
    down = [[0] * n for _ in range(m)]
    right = [[0] * n for _ in range(m)]

    def store(row: int, column: int, d: int, r: int) -> None:
        down[row][column] = d
        right[row][column] = r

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

    # One route goes down from the start, and one goes right.
    city_map[0][0] = NO_TURN
    store(0, 0, 1, 1)  # @start @fault
    for row in range(1, m):
        fill(row, 0)  # @in-first-column
    for column in range(1, n):
        fill(0, column)  # @in-first-row
    for row in range(1, m):
        for column in range(1, n):
            fill(row, column)  # @in-interior
    answer = total(m - 1, n - 1)  # @done
    return answer


def main() -> None:
    m, n = map(int, input().split())
    city_map = [
        list(map(int, input().split())) for _ in range(m)
    ]
    print(solution(m, n, city_map))  # @in-main


if __name__ == "__main__":
    main()  # @in-module
