"""Runs a learner's program as a judge would. The interpreter's memory is put back after each reply."""

import ast
import atexit
import builtins
import contextlib
import errno
import gc
import io
import json
import os
import signal
import sys
import time
import types
from collections import Counter
from collections.abc import Callable
from typing import IO, Any, NoReturn

import library
from eager import UNDEFINED, with_annotations_checked

FILENAME = "<program>"
FOLDER = os.path.dirname(__file__)
FEWEST_SAMPLES = 5
MOST_MESSAGE = 1000
OUTPUTS = {1: 1, 2: 2, "/dev/stdout": 1, "/dev/stderr": 2}

# A program may replace any of these in its module.
real_open, open_descriptor, write = open, os.open, os.write
clock, as_json, set_depth = time.monotonic, json.dumps, sys.setrecursionlimit

code: types.CodeType


def send(device: str, data: bytes) -> None:
    # The program may have taken every descriptor.
    os.closerange(0, 1)
    write(open_descriptor(f"{FOLDER}/{device}", os.O_WRONLY), data)


def reply(**fields: Any) -> NoReturn:
    send("reply", as_json(fields).encode())


def examine(source: str, header: int) -> NoReturn:
    try:
        compile(source, FILENAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        place = {"line": getattr(error, "lineno", None), "column": getattr(error, "offset", None)}
        reply(errors=[{"message": message, **place}])

    def has_solution(body: list[ast.stmt], count: int) -> bool:
        signatures = (node.args for node in body if isinstance(node, ast.FunctionDef) and node.name == "solution")
        spares = ((each, len(each.posonlyargs + each.args) - count) for each in signatures)
        return any((spare >= 0 or each.vararg) and spare <= len(each.defaults) for each, spare in spares)

    body = ast.parse(source).body
    classes = [node for node in body if isinstance(node, ast.ClassDef) and node.name == "Solution"]
    found = has_solution(body, header + 1) or any(has_solution(node.body, header + 2) for node in classes)
    reply(errors=[], hasSolution=found)


def load_recorder() -> None:
    global Recorder, instrumented
    from instrument import instrumented
    from recorder import Recorder


def import_ahead(tree: ast.Module) -> None:
    """The library comes as source, and would otherwise be compiled in every run."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for name in [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]:
                if name in sys.stdlib_module_names and name != "this":
                    with contextlib.suppress(Exception):
                        __import__(name)


def load(source: str, is_recorded: bool) -> None:
    global code
    tree = ast.parse(source, FILENAME)
    import_ahead(tree)
    tree = with_annotations_checked(instrumented(tree) if is_recorded else tree)
    code = compile(tree, FILENAME, "exec", dont_inherit=True)
    atexit._clear()
    # A collection then has only the program's own objects to look at.
    gc.freeze()


def arguments(text: str) -> list[Any]:
    header, *rows = ([*map(int, line.split())] for line in text.splitlines())
    return [*header, rows]


def line_in_program(frame: types.FrameType | None) -> int | None:
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame and frame.f_lineno


def failure(error: BaseException) -> dict[str, Any]:
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILENAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    message = ""
    with contextlib.suppress(Exception):
        message = str(error)[:MOST_MESSAGE]
    ending = "memory" if isinstance(error, MemoryError) else "unsupported" if library.is_our_limit(error) else "crash"
    return {"ending": ending, "error": {"name": type(error).__name__, "message": message, "line": line}}


class Overheard(io.BufferedWriter):
    """An output of which the recorder is told."""

    listener: Callable[[bytes], None]

    def write(self, data: Any) -> int:
        self.listener(data)
        return super().write(data)


class Attempt:
    def __init__(self, steps: int, lacks_files: bool) -> None:
        self.lacks_files = lacks_files
        self.recorder = Recorder(code, steps, lambda: self.end(ending="exit", returned="")) if steps else None
        self.outcome: dict[str, Any] = {"ending": "exit"}
        self.notes: dict[tuple[str, str | None], int | None] = {}
        self.outputs: list[IO[Any]] = []
        self.seconds_at: Counter[int | None] = Counter()
        self.samples = 0
        self.sampled = clock()
        # Given up when memory runs out, so that there is room to say so.
        self.reserve = bytes(1 << 18)

    def note(self, kind: str, line: int | None = None, name: str | None = None) -> None:
        self.notes.setdefault((kind, name), line)

    def output(self, descriptor: int) -> io.TextIOWrapper:
        buffer = (Overheard if self.recorder else io.BufferedWriter)(io.FileIO(descriptor, "w", closefd=False))
        if self.recorder:
            buffer.listener = self.recorder.printed
        stream = io.TextIOWrapper(buffer, "utf-8", write_through=True)
        stream.mode = "w"
        self.outputs.append(stream)
        return stream

    def write(self, descriptor: int, data: Any) -> int:
        if self.recorder and descriptor in OUTPUTS:
            self.recorder.printed(data)
        return write(descriptor, data)

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
        """Any file that is read is the puzzle, and any that is written is the output."""
        is_real = isinstance(file, int) or str(file).startswith(("/dev/", "/lib/"))
        if "r" not in mode and (file in OUTPUTS or not is_real):
            if not is_real:
                self.note("writes-file")
            stream = self.output(OUTPUTS.get(file, 1))
            return stream.buffer if "b" in mode else stream
        if not is_real and self.lacks_files:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), file)
        if not is_real:
            self.note("reads-file")
            file, mode = "/dev/stdin", mode.replace("+", "")
        return real_open(file, mode, *args, **options)

    def sample(self, _: int, frame: types.FrameType | None) -> None:
        before, self.sampled = self.sampled, clock()
        self.seconds_at[line_in_program(frame)] += self.sampled - before
        self.samples += 1

    def time_up(self, _: int, frame: types.FrameType | None) -> NoReturn:
        self.sample(_, frame)
        self.end(ending="time-out", error={"name": "time-out", "message": "", "line": line_in_program(frame)})

    def busiest_line(self) -> int | None:
        if self.samples < FEWEST_SAMPLES:
            return None
        [(line, seconds)] = self.seconds_at.most_common(1)
        return line if seconds > self.seconds_at.total() / 2 else None

    def leave(self, status: int) -> NoReturn:
        """`os._exit`, which flushes nothing."""
        self.outputs.clear()
        if status:
            self.fail(SystemExit(status))
        self.end()

    def set_up(self) -> None:
        sys.stdin = sys.__stdin__ = real_open(0, closefd=False)
        sys.stdout = sys.__stdout__ = self.output(1)
        sys.stderr = sys.__stderr__ = self.output(2)
        sys.argv = ["main.py"]
        io.open, os.write, os._exit = self.open, self.write, self.leave
        vars(builtins).update(open=self.open, exit=sys.exit, quit=sys.exit)
        vars(builtins)[UNDEFINED] = lambda line, name: self.note("undefined-annotation", line, name)
        signal.signal(signal.SIGPROF, self.sample)
        signal.signal(signal.SIGXCPU, self.time_up)

    def execute(self, name: str, calls: list[list[Any]]) -> None:
        names = vars(sys.modules[name])
        names["__file__"] = "main.py"
        if self.recorder:
            self.recorder.start(names)
        exec(code, names)
        for call in calls:
            if self.recorder:
                self.recorder.calling()
            returned = (names["solution"] if "solution" in names else names["Solution"]().solution)(*call)
        if calls:
            self.outcome["returned"] = repr(returned)[:MOST_MESSAGE]

    def fail(self, error: BaseException) -> NoReturn:
        self.reserve = b""
        outcome = failure(error)
        if self.recorder and outcome["ending"] != "unsupported":
            self.recorder.failed(error)
        self.end(**outcome)

    def shut_down(self, name: str) -> None:
        """What Python does as it exits, in its order."""
        if self.recorder and atexit._ncallbacks():
            self.recorder.return_to(0)
        atexit._run_exitfuncs()
        with contextlib.suppress(Exception):
            sys.stdout.flush()
        if self.recorder:
            self.recorder.let_go()
        sys.stdout = sys.__stdout__
        sys.modules.pop(name, None)
        gc.collect()

    def end(self, **outcome: Any) -> NoReturn:
        # The program may be at its limit of depth.
        set_depth(2**30)
        for number in (signal.SIGPROF, signal.SIGXCPU):
            signal.signal(number, library.ignore)
        for stream in self.outputs:
            with contextlib.suppress(Exception):
                stream.flush()
        outcome = self.outcome | outcome | {"busiestLine": self.busiest_line()}
        if self.recorder:
            send("recording", self.recorder.stop(is_cut=outcome["ending"] != "exit"))
        reply(**outcome, notes=[{"kind": kind, "name": name, "line": line} for (kind, name), line in self.notes.items()])


def run(steps: int, lacks_files: int, *puzzles: str) -> NoReturn:
    """Calls `solution` on each of the puzzles, or runs the program as a script if there are none."""
    name, calls = "solution" if puzzles else "__main__", [*map(arguments, puzzles)]
    sys.modules[name] = types.ModuleType(name)
    this = Attempt(steps, bool(lacks_files))
    this.set_up()
    library.limit_depth(os.fstat(0).st_size + sum(map(len, puzzles)))
    try:
        this.execute(name, calls)
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code not in (None, 0):
            this.fail(error)
    this.shut_down(name)
    this.end()


library.adapt()
