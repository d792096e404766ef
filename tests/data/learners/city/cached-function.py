import sys
from functools import lru_cache

def solution(m, n, city_map):
    sys.setrecursionlimit(5000)

    @lru_cache(maxsize=None)
    def count(r, c, way):
        if r >= m or c >= n or city_map[r][c] == 1:
            return 0
        if (r, c) == (m - 1, n - 1):
            return 1
        total = 0
        if city_map[r][c] == 0 or way == "down":
            total += count(r + 1, c, "down")
        if city_map[r][c] == 0 or way == "right":
            total += count(r, c + 1, "right")
        return total % 20170805

    return count(0, 0, "down")

#: count
#! @lru_cache(maxsize=None) | pass | repeated-work | *
#! or way == "right" | or way == "down" | wrong-count | return total
#! total % 20170805 | total | wrong-count
