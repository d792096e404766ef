# @if unlimited
# @else
BUDGET = 3

# @end
Slot = tuple[int, int]

n, m, h = map(int, input().split())
# Gaps 0 and n stay empty, so the edges need no test.
rung = [[0] * (n + 1) for _ in range(h + 1)]
slots: list[Slot] = []
# The combination so far, as indices into `slots`.
picks: list[int] = []


def read_rungs() -> None:
    for _ in range(m):
        row, column = map(int, input().split())
        rung[row][column] = 1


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
        line = cross(row, line)  # @walk
    return line  # @arrive


def all_home() -> bool:
    # @if full
    # ends = [0] * (n + 1)
    # for token in range(1, n + 1):
    #     ends[token] = follow(token)  # @in-all-home
    # return ends == list(range(n + 1))
    # @else
    for token in range(1, n + 1):
        if follow(token) != token:  # @in-all-home
            return False
    return True
    # @end


def list_free_slots() -> None:
    for row in range(1, h + 1):
        for column in range(1, n):
            if is_free(row, column):
                slots.append((row, column))


def any_touch(chosen: list[Slot]) -> bool:
    for row, column in chosen:
        if (row, column + 1) in chosen:
            return True
    return False


def set_rungs(chosen: list[Slot], value: int) -> None:
    for row, column in chosen:
        rung[row][column] = value


def try_picks() -> bool:
    chosen = [slots[i] for i in picks]  # @choose
    if any_touch(chosen):
        return False  # @reject
    set_rungs(chosen, 1)
    if all_home():  # @check
        return True
    set_rungs(chosen, 0)
    return False


# Picks `remaining` more slots from `start` on, in every way.
# The order is that of itertools.combinations.
def choose(start: int, remaining: int) -> bool:
    if remaining == 0:
        return try_picks()  # @in-last-choose
    for i in range(start, len(slots) - remaining + 1):
        picks.append(i)
        if choose(i + 1, remaining - 1):  # @in-choose
            return True
        picks.pop()
    return False


def solve() -> int:
    list_free_slots()  # @list
    # @if unlimited
    # # A ladder has room for no more rungs than this.
    # for depth in range(h * (n // 2) + 1):  # @deepen
    # @else
    for depth in range(BUDGET + 1):  # @deepen
    # @end
        if choose(0, depth):  # @in-solve
            return depth
    return -1


read_rungs()
answer = solve()  # @in-main
print(answer)  # @done
