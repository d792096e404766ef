# @use budget
# @use ladder

# @use rungs


# @if misplaced
# A rung swaps two tokens' ends, so it brings at most two home.
def rungs_needed() -> int:
    missing = sum(follow(token) != token for token in range(1, n + 1))
    return (missing + 1) // 2
# @else
# A rung splits at most one cycle, and a repaired ladder has n.
def rungs_needed() -> int:
    seen = [False] * (n + 1)
    cycles = 0
    for token in range(1, n + 1):
        if not seen[token]:
            cycles += 1
        while not seen[token]:
            seen[token] = True
            token = follow(token)
    return n - cycles
# @end


# Tries `remaining` more rungs in the slots from `start` on.
# Slots are numbered from 0, row by row.
def search(start: int, remaining: int) -> bool:
    if remaining == 0:
        return all_home()  # @check
    if rungs_needed() > remaining:
        return False  # @cut
    for slot in range(start, h * (n - 1)):
        row = slot // (n - 1) + 1
        column = slot % (n - 1) + 1
        if not is_free(row, column):
            continue  # @skip
        rung[row][column] = 1  # @place
        if search(slot + 1, remaining - 1):  # @in-search
            return True
        rung[row][column] = 0  # @remove
    return False


def solve() -> int:
    # @use deepen
        if search(0, depth):  # @in-solve
            return depth
    return -1


# @use main
