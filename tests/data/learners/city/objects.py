class Crossing:
    def __init__(self):
        self.down = 0
        self.right = 0

answer = 0

def solution(m, n, city_map):
    global answer
    grid = [[Crossing() for _ in range(n)] for _ in range(m)]
    for i in reversed(range(m)):
        for j in reversed(range(n)):
            below = grid[i + 1][j].down if i + 1 < m else 0
            beside = grid[i][j + 1].right if j + 1 < n else 0
            node = grid[i][j]
            if i == m - 1 and j == n - 1:
                node.down = node.right = 1
            elif city_map[i][j] == 0:
                node.down = node.right = (below + beside) % 20170805
            elif city_map[i][j] == 2:
                node.down, node.right = below, beside
    answer = grid[0][0].down
    return answer

#: grid
#! = below, beside | = beside, below | wrong-count
#! answer = grid | answer += grid | stale-state | answer = 0
#! if j + 1 < n else 0 | if j + 1 < n else 1 | wrong-cell | (below + beside)
