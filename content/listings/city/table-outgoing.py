MOD = 20170805
BLOCKED, NO_TURN = 1, 2


def solution(m: int, n: int, city_map: list[list[int]]) -> int:
    # Routes that may leave a cell moving down, or right.
    down = [[0] * n for _ in range(m)]
    right = [[0] * n for _ in range(m)]

    def store(row: int, column: int, d: int, r: int) -> None:
        down[row][column] = d
        right[row][column] = r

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
    for row in range(1, m):
        fill(row, 0)  # @in-first-column
    for column in range(1, n):
        fill(0, column)  # @in-first-row
    for row in range(1, m):
        for column in range(1, n):
            fill(row, column)  # @in-interior
    answer = down[m - 1][n - 1]  # @done
    return answer


def main() -> None:
    m, n = map(int, input().split())
    city_map = [
        list(map(int, input().split())) for _ in range(m)
    ]
    print(solution(m, n, city_map))  # @in-main


if __name__ == "__main__":
    main()  # @in-module
