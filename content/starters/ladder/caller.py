
def _try_one_function():
    global n, h, rung
    import sys

    n, m, h, *numbers = map(int, sys.stdin.read().split())
    rung = [[0] * (n + 1) for _ in range(h + 1)]
    for at in range(m):
        rung[numbers[2 * at]][numbers[2 * at + 1]] = 1
    first, second, *_ = numbers[2 * m :] + [1, 1]
    given = [row[:] for row in rung]
    result = CALL
    print()
    print(-2 if rung != given and not result else int(result) if isinstance(result, bool) else repr(result))


_try_one_function()
