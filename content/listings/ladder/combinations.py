# @use budget
Slot = tuple[int, int]

# @use ladder
slots: list[Slot] = []
# The combination so far, as indices into `slots`.
picks: list[int] = []


# @use rungs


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
    # @use deepen
        if choose(0, depth):  # @in-solve
            return depth
    return -1


# @use main
