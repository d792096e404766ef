# Each part takes the place of the line "@use NAME" in the programs beside this file.

# @part search-constants
import sys

MOD = 20170805
FREE, BLOCKED = 0, 1
DOWN, RIGHT = 0, 1

# @part table-constants
MOD = 20170805
BLOCKED, NO_TURN = 1, 2

# @part tables
    down = [[0] * n for _ in range(m)]
    right = [[0] * n for _ in range(m)]

    def store(row: int, column: int, d: int, r: int) -> None:
        down[row][column] = d
        right[row][column] = r

# @part fill-all
    for row in range(1, m):
        fill(row, 0)  # @in-first-column
    for column in range(1, n):
        fill(0, column)  # @in-first-row
    for row in range(1, m):
        for column in range(1, n):
            fill(row, column)  # @in-interior

# @part main
def main() -> None:
    m, n = map(int, input().split())
    city_map = [
        list(map(int, input().split())) for _ in range(m)
    ]
    print(solution(m, n, city_map))  # @in-main


if __name__ == "__main__":
    main()  # @in-module
