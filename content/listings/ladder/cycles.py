from typing import NamedTuple

# @use budget
# @use ladder
# A wire is the path of one token down the given ladder.
# destination[wire] is the line on which it ends.
destination = [0] * (n + 1)
# origin[line] is the token that now ends on that line.
origin = [0] * (n + 1)


# A free slot, and its label: the two wires that pass it.
class Slot(NamedTuple):
    row: int
    column: int
    first: int
    second: int


# @use rungs


def follow_all() -> None:
    for token in range(1, n + 1):
        line = follow(token)
        origin[line] = token
        destination[token] = line  # @follow


def cycles_of(successor: list[int]) -> list[list[int]]:
    cycles = []
    seen = [False] * (n + 1)
    for first in range(1, n + 1):
        cycle = []
        token = first
        while not seen[token]:
            seen[token] = True
            cycle.append(token)
            token = successor[token]
        if cycle:
            cycles.append(cycle)
    return cycles


# A rung splits at most one cycle, so k tokens need k - 1.
def fewest_rungs() -> int:
    bound = 0
    for cycle in cycles_of(destination):
        bound += len(cycle) - 1  # @cycle
    return bound


def label_slots() -> list[Slot]:
    slots = []
    wire = list(range(n + 1))
    for row in range(1, h + 1):
        for column in range(1, n):
            a, b = wire[column], wire[column + 1]
            if rung[row][column]:
                wire[column], wire[column + 1] = b, a
            elif is_free(row, column):
                first, second = min(a, b), max(a, b)
                slots.append(Slot(row, column, first, second))
    return slots


# The first slot of each label. A later one can do no more.
def candidates(slots: list[Slot], start: int) -> list[int]:
    earliest: dict[tuple[int, int], int] = {}
    for i in range(start, len(slots)):
        label = (slots[i].first, slots[i].second)
        earliest.setdefault(label, i)
    return list(earliest.values())


# The first later slot that does not touch slot i.
def after(slots: list[Slot], i: int) -> int:
    if i + 1 == len(slots):
        return i + 1
    a, b = slots[i], slots[i + 1]
    touch = a.row == b.row and a.column + 1 == b.column
    return i + 2 if touch else i + 1


def swap_wires(slot: Slot) -> None:
    a, b = destination[slot.first], destination[slot.second]
    origin[a], origin[b] = origin[b], origin[a]


def add_rung(slot: Slot) -> None:
    rung[slot.row][slot.column] = 1
    swap_wires(slot)


# Looks ahead: can `left` more rungs repair the ladder?
def can_finish(slots: list[Slot], start: int, left: int) -> bool:
    needed = n - len(cycles_of(origin))
    if needed == 0:
        return True
    if needed > left:
        return False
    for i in candidates(slots, start):
        if leads_on(slots, i, left):
            return True
    return False


def leads_on(slots: list[Slot], i: int, left: int) -> bool:
    swap_wires(slots[i])
    found = can_finish(slots, after(slots, i), left - 1)
    swap_wires(slots[i])
    return found


def search(slots: list[Slot], start: int, remaining: int) -> bool:
    if remaining == 0:
        return all_home()  # @check
    for i in candidates(slots, start):
        slot = slots[i]
        if not leads_on(slots, i, remaining):
            continue  # @prune
        add_rung(slot)  # @swap
        return search(slots, after(slots, i), remaining - 1)  # @in-search
    return False


# @if unlimited
def has_repair() -> bool:
    slots = label_slots()
    for depth in range(len(slots) + 1):
        if can_finish(slots, 0, depth):
            return True
    return False


# @end
def solve() -> int:
    follow_all()  # @in-following
    bound = fewest_rungs()  # @bound
    # @if unlimited
    if not has_repair():
        return -1
    slots = label_slots()  # @label
    most = len(slots)
    # @else
    if bound > BUDGET:
        return -1
    slots = label_slots()  # @label
    most = min(BUDGET, len(slots))
    # @end
    # A rung that joins two cycles costs another to undo.
    for depth in range(bound, most + 1, 2):  # @deepen
        if search(slots, 0, depth):  # @in-solve
            return depth
    return -1


# @use main
