MOD = 20170805


# city_map[i][j]: 0 free, 1 blocked, 2 no turning
def solution(m, n, city_map):
    answer = 0

    return answer
