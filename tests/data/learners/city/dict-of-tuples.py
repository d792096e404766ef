from collections import defaultdict

routes = defaultdict(int)

def solution(m, n, city_map):
    routes.clear()
    routes[0, 0, "R"] = 1
    for r in range(m):
        for c in range(n):
            for came in "RD":
                here = routes[r, c, came] % 20170805
                for go, nr, nc in (("R", r, c + 1), ("D", r + 1, c)):
                    if nr < m and nc < n and city_map[nr][nc] != 1 and (city_map[r][c] == 0 or go == came):
                        routes[nr, nc, go] += here
    return (routes[m - 1, n - 1, "R"] + routes[m - 1, n - 1, "D"]) % 20170805

#: routes
#! routes.clear() | pass | stale-state | routes = defaultdict
#! go == came | go != came | wrong-count | routes[nr
#! go] += here | go] = here | wrong-cell
