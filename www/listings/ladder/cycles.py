BUDGET = 3

n, m, h = map(int, input().split())
# Gaps 0 and n stay empty, so the edges need no test.
rung = [[False] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a][b] = True

# origin[line] is the token that ends on that line.
origin = [0] * (n + 1)
slots: list[tuple[int, int]] = []
labels: list[tuple[int, int]] = []


def is_free(row: int, column: int) -> bool:
    return not any(rung[row][column - 1 : column + 2])


def cross(row: int, line: int) -> int:
    if rung[row][line]:
        return line + 1
    if rung[row][line - 1]:
        return line - 1
    return line


def follow(token: int) -> int:
    line = token
    for row in range(1, h + 1):
        line = cross(row, line)
    return line


def count_cycles() -> int:
    cycles = 0
    seen = [False] * (n + 1)
    for token in range(1, n + 1):
        if not seen[token]:
            cycles += 1  # @cycle
            line = token
            while not seen[line]:
                seen[line] = True
                line = origin[line]
    return cycles


# A wire is the path of one token in the given ladder.
def label_slots() -> None:
    wire = list(range(n + 1))
    for row in range(1, h + 1):
        for column in range(1, n):
            if rung[row][column]:
                swap(wire, column, column + 1)
            elif is_free(row, column):
                first = min(wire[column], wire[column + 1])
                second = max(wire[column], wire[column + 1])
                slots.append((row, column))
                labels.append((first, second))  # @label


def swap(items: list[int], i: int, j: int) -> None:
    items[i], items[j] = items[j], items[i]


def same_cycle(first: int, second: int) -> bool:
    line = origin[first]
    while line != first and line != second:
        line = origin[line]
    return line == second


def past_neighbour(i: int) -> int:
    row, column = slots[i]
    if i + 1 < len(slots) and slots[i + 1] == (row, column + 1):
        return i + 2
    return i + 1


def search(start: int, remaining: int, cycles: int) -> bool:
    if cycles == n:  # @check
        return True
    tried: set[tuple[int, int]] = set()
    for i in range(start, len(slots)):
        if labels[i] in tried:
            continue
        tried.add(labels[i])
        first, second = labels[i]
        # A swap splits one cycle or joins two.
        splits = same_cycle(first, second)
        after = cycles + 1 if splits else cycles - 1
        if n - after > remaining - 1:  # @prune
            continue
        swap(origin, first, second)  # @swap
        if search(past_neighbour(i), remaining - 1, after):
            return True
        swap(origin, first, second)
    return False


def solve() -> int:
    for token in range(1, n + 1):
        origin[follow(token)] = token  # @follow
    cycles = count_cycles()
    bound = n - cycles  # @bound
    label_slots()
    for depth in range(bound, BUDGET + 1, 2):  # @deepen
        if search(0, depth, cycles):
            return depth
    return -1


print(solve())  # @done
