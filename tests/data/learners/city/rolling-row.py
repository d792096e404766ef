def solution(m, n, city_map):
    down = [0] * n
    down[0] = 1
    for i in range(m):
        right = 0
        for j, cell in enumerate(city_map[i]):
            if cell == 0:
                down[j] = right = (down[j] + right) % 20170805
            elif cell == 1:
                down[j] = right = 0
    return down[-1]

#: down
#! down[j] = right = 0 | down[j] = 0 | wrong-count | down[j] = right = (
#! down[-1] | down[0] | wrong-result | return
