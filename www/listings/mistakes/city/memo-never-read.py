import sys

MOD = 20170805
FREE, BLOCKED = 0, 1
DOWN, RIGHT = 0, 1


def solution(m: int, n: int, city_map: list[list[int]]) -> int:
    memo: dict[tuple[int, int, int], int] = {}

    # Routes that may leave this cell in this direction.
    def routes(row: int, column: int, direction: int) -> int:  # @call
        if city_map[row][column] == BLOCKED:
            return 0  # @blocked
        if row == 0 and column == 0:
            return 1  # @start
        # Nothing asks whether the memo has this key.
        key = (row, column, direction)  # @fault
        may_turn = city_map[row][column] == FREE
        total = 0
        if row > 0 and (may_turn or direction == DOWN):
            total += routes(row - 1, column, DOWN)
        if column > 0 and (may_turn or direction == RIGHT):
            total += routes(row, column - 1, RIGHT)
        memo[key] = total % MOD
        return memo[key]  # @return

    sys.setrecursionlimit(1000 + m + n)
    return routes(m - 1, n - 1, DOWN)


def main() -> None:
    m, n = map(int, input().split())
    city_map = [
        list(map(int, input().split())) for _ in range(m)
    ]
    print(solution(m, n, city_map))  # @done


if __name__ == "__main__":
    main()
