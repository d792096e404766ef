def solution(m, n, city_map):
    from_top = [[0] * n for _ in range(m)]
    from_left = [[0] * n for _ in range(m)]
    if m == 1 and n == 1:
        return 1
    for i in range(1, m):
        if city_map[i][0] == 1:
            break
        from_top[i][0] = 1
    for j in range(1, n):
        if city_map[0][j] == 1:
            break
        from_left[0][j] = 1
    for i in range(1, m):
        for j in range(1, n):
            if city_map[i][j] == 1:
                continue
            from_top[i][j] = from_top[i - 1][j]
            if city_map[i - 1][j] != 2:
                from_top[i][j] += from_left[i - 1][j]
            from_left[i][j] = from_left[i][j - 1]
            if city_map[i][j - 1] != 2:
                from_left[i][j] += from_top[i][j - 1]
    answer = from_top[-1][-1] + from_left[-1][-1]
    return answer % 20170805

#: from_top from_left
#! break\n        from_left | continue\n        from_left | wrong-count | from_left[0][j] = 1
#! city_map[i - 1][j] != 2 | city_map[i][j] != 2 | wrong-count | *
#! answer % 20170805 | answer | wrong-result | return answer
#! m == 1 and n == 1 | False | wrong-count | from_left = 
#! if city_map[i][j] == 1: | if city_map[i][j] == 3: | wrong-count | *
