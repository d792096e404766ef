"""Writes a program's values and objects in the words of docs/recording.md."""

from array import array
from collections import deque
from collections.abc import Callable
from itertools import chain, compress, count
from operator import is_not
from typing import Any

GONE: Any = object()
LISTS = (list, deque, bytearray, array)
CONTAINERS = (*LISTS, set, dict)
ESCAPES = str.maketrans({"\\": "\\\\", " ": "\\s", "\n": "\\n", "\r": "\\r"})

MOST_NESTING = 8
MOST_IN_A_TUPLE = 256
MOST_CHARACTERS = 200
MOST_BITS = 4000


def escaped(text: str) -> str:
    return text.translate(ESCAPES)


class Heap:
    def __init__(self, write: Callable[[str], None], module: str) -> None:
        self.write = write
        self.module = module
        self.numbers: dict[int, int] = {}
        # An object that was freed would give its address to another.
        self.kept: list[object] = []

    def forget(self) -> None:
        self.numbers.clear()
        self.kept.clear()

    def number(self, thing: object) -> int | None:
        return self.numbers.get(id(thing))

    def word(self, value: Any, depth: int = 0) -> str:
        """The value as it is written. Objects that it holds are declared first."""
        if value is True or value is False:
            return "t" if value else "f"
        if isinstance(value, int):
            return int.__repr__(value) if value.bit_length() <= MOST_BITS else "~…"
        if value is None or value is GONE:
            return "n" if value is None else "_"
        if known := self.number(value):
            return f"#{known}"
        if isinstance(value, str):
            return '"' + escaped(value[:MOST_CHARACTERS] + "…" * (len(value) > MOST_CHARACTERS))
        if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
            return str(int(value))
        if type(value) in (float, range):
            return "~" + escaped(repr(value))
        if depth > MOST_NESTING:
            return "~…"
        if isinstance(value, tuple) and len(value) <= MOST_IN_A_TUPLE:
            return " ".join([f"({len(value)}", *(self.word(item, depth + 1) for item in value)])
        if isinstance(value, (*CONTAINERS, tuple, frozenset)) or type(value).__module__ == self.module:
            return f"#{self.declare(value, depth + 1)}"
        return f"~<{escaped(type(value).__name__)}>"

    def declare(self, thing: Any, depth: int) -> int:
        if type(thing) is list and (number := self.declare_block(thing)):
            return number
        if isinstance(thing, (*LISTS, tuple)):
            number = self.announce([thing], f"list {len(thing)} ?")
            self.store_run(number, 0, list(thing), depth)
            return number
        kind = "map" if isinstance(thing, dict) else "set" if isinstance(thing, (set, frozenset)) else "record"
        number = self.announce([thing], kind)
        for key, value in self.snapshot(thing).items():
            self.store(number, key, value, depth)
        return number

    def declare_block(self, outer: list[Any]) -> int | None:
        """Declares at once nested lists that are new, of one shape, and full of one number."""
        lists: list[Any] = []
        sizes: list[int] = []
        level: list[Any] = [outer]
        while set(map(type, level)) == {list} and len(set(map(len, level))) == 1 and len(sizes) < MOST_NESTING:
            lists += level
            sizes.append(len(level[0]))
            level = list(chain.from_iterable(level))
        addresses = set(map(id, lists))
        is_new = len(addresses) == len(lists) and self.numbers.keys().isdisjoint(addresses)
        if not is_new or len(set(map(id, level))) != 1 or not isinstance(level[0], (int, float, type(None))):
            return None
        return self.announce(lists, f"list {','.join(map(str, sizes))} {self.word(level[0])}")

    def announce(self, things: list[Any], description: str) -> int:
        first = len(self.kept) + 1
        self.kept += things
        self.numbers.update(zip(map(id, things), count(first)))
        self.write(f"N {first} {description}\n")
        return first

    def store(self, number: int, key: object, value: object, depth: int = 0) -> None:
        self.write(f"S {number} {self.word(key, depth)} {self.word(value, depth)}\n")

    def store_run(self, number: int, first: int, values: list[Any], depth: int = 0) -> None:
        if values:
            self.write(f"A {number} {first} {' '.join([self.word(value, depth) for value in values])}\n")

    @staticmethod
    def snapshot(thing: Any) -> Any:
        """A list's items, or any other object's values by key."""
        if isinstance(thing, LISTS):
            return list(thing)
        if isinstance(thing, dict):
            return dict(thing)
        if isinstance(thing, (set, frozenset)):
            return dict.fromkeys(thing, True)
        names = getattr(thing, "__dict__", None) or getattr(thing, "__slots__", ())
        return {name: getattr(thing, name) for name in names if hasattr(thing, name)}

    def store_changes(self, thing: Any, before: Any) -> None:
        number, after = self.numbers[id(thing)], self.snapshot(thing)
        if isinstance(after, list):
            if len(after) != len(before):
                self.write(f"Z {number} {len(after)}\n")
            for index in compress(count(), map(is_not, before, after)):
                self.store(number, index, after[index])
            self.store_run(number, len(before), after[len(before) :])
            return
        for key in before.keys() - after.keys():
            self.store(number, key, GONE)
        for key, value in after.items():
            if before.get(key, GONE) is not value:
                self.store(number, key, value)
