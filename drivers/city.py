"""Reads a city from standard input, and prints what your solution() returns.

    stepladder check city -- python3 city.py solution.py
"""

import contextlib
import sys
import types
from pathlib import Path


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Usage: python3 city.py solution.py < map.txt")
    path = Path(sys.argv[1])
    sys.path[0] = str(path.resolve().parent)
    module = sys.modules["solution"] = types.ModuleType("solution")
    # The contest ignores what a solution prints.
    with contextlib.redirect_stdout(sys.stderr):
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
        if not hasattr(module, "solution"):
            sys.exit(f"{path} has no function solution(m, n, city_map).")
        m, n = map(int, input().split())
        city_map = [list(map(int, input().split())) for _ in range(m)]
        answer = module.solution(m, n, city_map)
    print(answer)


if __name__ == "__main__":
    main()
