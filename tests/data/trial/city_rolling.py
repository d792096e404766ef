def solution(m, n, city_map):
    down = [0] * n  # 아래로 내려가는 경로 수
    down[0] = 1
    for row in city_map:
        right = 0
        for j, sign in enumerate(row):
            if sign == 0:
                right = (right + down[j]) % 20170805
                down[j] = right
            elif sign == 1:
                right = 0
                down[j] = 0
    return down[-1]


if __name__ == "__main__":
    print(solution(3, 3, [[0, 0, 0], [0, 0, 0], [0, 0, 0]]))  # 6
    print(solution(3, 6, [[0, 2, 0, 0, 0, 2], [0, 0, 2, 0, 1, 0], [1, 0, 0, 2, 2, 0]]))  # 2
