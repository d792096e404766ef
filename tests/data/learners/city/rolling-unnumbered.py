def solution(m, n, city_map):
    going_down = [1] + [0] * (n - 1)
    for street in city_map:
        going_right = 0
        for x in range(n):
            if street[x] == 1:
                going_down[x] = going_right = 0
            elif street[x] == 0:
                going_right = (going_right + going_down[x]) % 20170805
                going_down[x] = going_right
    return going_down[n - 1]

#: going_down
#! going_down[x] = going_right = 0 | going_down[x] = 0 | wrong-count | going_down[x] = going_right
#! going_down[n - 1] | going_down[0] | wrong-result
