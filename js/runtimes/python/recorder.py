"""Records a Python program in the format of docs/recording.md.

    code = compile(instrumented(tree), filename, "exec")
    recorder = Recorder(code, steps, cut)
    recorder.start(namespace)
    exec(code, namespace)
    recording = recorder.stop()
"""

import operator
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from heap import CONTAINERS, GONE, LISTS, Heap, escaped
from instrument import HOOK

MOST_BYTES = 48 << 20
MOST_OBJECTS = 1_500_000
MOST_MESSAGE = 300


class Recorder:
    def __init__(self, code: CodeType, steps: int, cut: Callable[[], NoReturn]) -> None:
        """`cut` ends a program whose recording has reached its limit."""
        self.code = code
        self.cut = cut
        self.steps_left = steps
        self.written = bytearray(b"stepladder-recording 1\n")
        self.is_over = False
        self.heap = Heap(self.write, "__main__")
        # The running calls, each with the line of its function's heading.
        self.calls: list[tuple[FrameType, int]] = []
        self.bad_index: tuple[BaseException, str] | None = None

    # What the host calls.

    def start(self, namespace: dict[str, Any]) -> None:
        namespace[HOOK] = self
        self.heap.module = namespace.get("__name__", "builtins")

    def calling(self) -> None:
        self.return_to(0)
        self.write("I\n")

    def printed(self, data: bytes) -> None:
        self.write(f'O "{escaped(bytes(data).decode(errors="replace"))}\n')
        if len(self.written) > MOST_BYTES:
            self.step("")

    def let_go(self) -> None:
        """Ends the recording, so that the program's objects can be finalised."""
        self.is_over = True
        self.heap.forget()
        self.bad_index = None

    def failed(self, exception: BaseException) -> None:
        if self.bad_index and self.bad_index[0] is exception:
            self.write(f"W bounds {self.bad_index[1]}\n")
        self.write(f'X {escaped(type(exception).__name__)} "{escaped(str(exception)[:MOST_MESSAGE])}\n')
        self.is_over = True

    def stop(self, is_cut: bool = False) -> bytes:
        if is_cut and not self.is_over:
            self.write("!\n")
        self.is_over = True
        return bytes(self.written)

    def write(self, record: str) -> None:
        if not self.is_over:
            self.written += record.encode("utf-8", "replace")

    def step(self, record: str) -> None:
        if self.is_over:
            return
        self.steps_left -= 1
        if self.steps_left < 0 or len(self.written) > MOST_BYTES or len(self.heap.kept) > MOST_OBJECTS:
            self.write("!\n")
            self.is_over = True
            self.cut()
        self.write(record)

    def return_to(self, depth: int) -> None:
        while len(self.calls) > depth:
            self.calls.pop()
            self.step("R\n")

    # What the rewritten program calls.

    def line(self, line: int) -> None:
        self.step(f"L {line}\n")

    def loop(self, line: int, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            yield item
            self.line(line)

    def enter(self, line: int, name: str) -> None:
        self.step(f"C {line} {name}\n")
        self.calls.append((sys._getframe(1), line))

    def leave(self, value: Any = GONE) -> Any:
        if depth := self.depth_of(sys._getframe(1)):
            self.return_to(depth)
            self.step("R\n" if value is GONE else f"R {self.heap.word(value)}\n")
            self.calls.pop()
        return None if value is GONE else value

    def resume(self, heading: int, name: str, line: int, sent: Any) -> Any:
        """A generator goes on, which is recorded as a new call."""
        frame = sys._getframe(1)
        self.step(f"C {line} {name}\n")
        self.calls.append((frame, heading))
        for variable, value in list(frame.f_locals.items()):
            self.assign(heading, variable, value)
        return sent

    def unwind(self) -> None:
        """Ends the calls that an exception has left."""
        frame = sys._getframe(1)
        depth = self.depth_of(frame)
        if depth or frame.f_code is self.code:
            self.return_to(depth)

    def depth_of(self, frame: FrameType) -> int:
        depth = len(self.calls)
        while depth and self.calls[depth - 1][0] is not frame:
            depth -= 1
        return depth

    def assign(self, owner: int, name: str, value: Any = GONE) -> Any:
        if callable(value) or isinstance(value, ModuleType):
            return value
        word = self.heap.word(value)
        depth = len(self.calls) if owner else 0
        while depth and self.calls[depth - 1][1] != owner:
            depth -= 1
        if not owner:
            self.write(f"G 0 {name} {word}\n")
        elif 0 < depth < len(self.calls):
            self.write(f"U {depth} {name} {word}\n")
        else:
            self.write(f"V {name} {word}\n")
        return value

    def changing(self, thing: Any, change: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        """Makes a change to an object, and stores whatever differs afterwards."""
        if not isinstance(thing, CONTAINERS) or not self.heap.number(thing):
            return change(*arguments, **named)
        before = self.heap.snapshot(thing)
        result = change(*arguments, **named)
        self.heap.store_changes(thing, before)
        return result

    def update(self, operation: str, value: Any, operand: Any) -> Any:
        return self.changing(value, getattr(operator, operation), value, operand)

    def watched(self, function: Any) -> Any:
        """A method that changes its object, or a function that changes its first argument."""
        if not callable(function):
            return function
        receiver = getattr(function, "__self__", None)

        def call(*arguments: Any, **named: Any) -> Any:
            thing = receiver if isinstance(receiver, CONTAINERS) or not arguments else arguments[0]
            return self.changing(thing, function, *arguments, **named)

        is_the_programs = getattr(function, "__module__", None) == self.heap.module
        return function if is_the_programs else call

    def entry(self, name: str, thing: Any, key: Any) -> Any:
        if isinstance(thing, defaultdict) and key not in thing and (number := self.heap.number(thing)):
            self.heap.store(number, key, thing[key])
        try:
            return thing[key]
        except IndexError as error:
            self.note_bad_index(error, name, thing, key)
            raise

    def note_bad_index(self, error: IndexError, name: str, thing: Any, key: Any) -> None:
        if type(key) is int and isinstance(thing, (*LISTS, tuple, str)):
            self.bad_index = (error, f"{key} {len(thing)} {escaped(name)}")

    def entries(self, name: str, thing: Any) -> "Entries":
        return Entries(self, name, thing)

    def fields(self, thing: Any) -> Any:
        number = self.heap.number(thing)
        return Fields(self.heap, number, thing) if number else thing


class Entries:
    """Stands for `thing` in `thing[key] = value`, `thing[key] += value` and `del thing[key]`."""

    def __init__(self, recorder: Recorder, name: str, thing: Any) -> None:
        self.recorder = recorder
        self.name = name
        self.thing = thing
        self.inner = Inner(recorder.heap)

    def __getitem__(self, key: Any) -> Any:
        return self.inner.read(self.recorder.entry(self.name, self.thing, key))

    def __setitem__(self, key: Any, value: Any) -> None:
        thing, heap = self.thing, self.recorder.heap
        if isinstance(key, slice):
            return self.recorder.changing(thing, operator.setitem, thing, key, value)
        try:
            thing[key] = value
        except IndexError as error:
            self.recorder.note_bad_index(error, self.name, thing, key)
            raise
        self.inner.store_changes()
        if isinstance(thing, CONTAINERS) and (number := heap.number(thing)):
            heap.store(number, operator.index(key) % len(thing) if isinstance(thing, LISTS) else key, value)

    def __delitem__(self, key: Any) -> None:
        self.recorder.changing(self.thing, operator.delitem, self.thing, key)


class Fields:
    """Stands for `thing` in `thing.name = value`, `thing.name += value` and `del thing.name`."""

    def __init__(self, heap: Heap, number: int, thing: Any) -> None:
        object.__setattr__(self, "state", (heap, number, thing, Inner(heap)))

    def __getattribute__(self, name: str) -> Any:
        _, _, thing, inner = object.__getattribute__(self, "state")
        return inner.read(getattr(thing, name))

    def __setattr__(self, name: str, value: Any) -> None:
        heap, number, thing, inner = object.__getattribute__(self, "state")
        setattr(thing, name, value)
        inner.store_changes()
        heap.store(number, name, value)

    def __delattr__(self, name: str) -> None:
        heap, number, thing, _ = object.__getattribute__(self, "state")
        delattr(thing, name)
        heap.store(number, name, GONE)


class Inner:
    """The value that `+=` has read from an entry or a field, and may change in place."""

    def __init__(self, heap: Heap) -> None:
        self.heap = heap
        self.before: tuple[Any, Any] | None = None

    def read(self, value: Any) -> Any:
        if isinstance(value, CONTAINERS) and self.heap.number(value):
            self.before = (value, self.heap.snapshot(value))
        return value

    def store_changes(self) -> None:
        if self.before:
            self.heap.store_changes(*self.before)
