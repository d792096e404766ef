MOD = 20170805


def solution(m: int, n: int, city_map: list[list[int]]) -> int:
    print("debugging")
    down = [1] + [0] * (n - 1)
    for row in city_map:
        right = 0
        for column, cell in enumerate(row):
            if cell == 1:
                down[column] = right = 0
            elif cell == 0:
                down[column] = right = (down[column] + right) % MOD
    return down[-1]
