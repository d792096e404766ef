"""Runs a learner's program many times in one interpreter, each time as if it were alone on a judge."""

import sys

# The C version of lru_cache recurses on JavaScript's stack, whose overflow kills the interpreter.
sys.modules["_functools"] = None
del sys.modules["functools"]

import ast
import builtins
import contextlib
import functools
import io
import json
import os
import signal
import threading
import types
from collections.abc import Callable
from typing import IO, Any, NoReturn

FILENAME = "<program>"
FOLDER = os.path.dirname(__file__)
INPUT = f"{FOLDER}/input"
USUAL_DEPTH = 1000
OWN_DEPTH = 10
MOST_DEPTH = 100_000
# A signal waits this many times for the program's own code, so that it does not cut a record in two.
MOST_WAITS = 50

BUILTINS = dict(vars(builtins))
STANDARD = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
set_depth = sys.setrecursionlimit


class TimeUp(BaseException):
    pass


@functools.lru_cache(maxsize=1)
def compiled(source: str) -> types.CodeType:
    return compile(source, FILENAME, "exec", dont_inherit=True)


def examine(source: str, header: int) -> str:
    try:
        compiled(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        place = {"line": getattr(error, "lineno", None), "column": getattr(error, "offset", None)}
        return json.dumps({"errors": [{"message": message, **place}]})

    def has_solution(body: list[ast.stmt], count: int) -> bool:
        signatures = (node.args for node in body if isinstance(node, ast.FunctionDef) and node.name == "solution")
        return any(0 <= len(each.posonlyargs + each.args) - count <= len(each.defaults) for each in signatures)

    body = ast.parse(source).body
    classes = [node for node in body if isinstance(node, ast.ClassDef) and node.name == "Solution"]
    found = has_solution(body, header + 1) or any(has_solution(node.body, header + 2) for node in classes)
    return json.dumps({"errors": [], "hasSolution": found})


def arguments(text: str) -> list[Any]:
    header, *rows = ([*map(int, line.split())] for line in text.splitlines())
    return [*header, rows]


class Overheard(io.FileIO):
    """Standard output, of which the recorder is told."""

    def __init__(self, descriptor: int, listener: Callable[[str], None]) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self.listener = listener

    def write(self, data: Any) -> int:
        self.listener(bytes(data).decode(errors="replace"))
        return super().write(data)


class Run:
    def __init__(self, recorder: Any) -> None:
        self.recorder = recorder
        self.notes: set[str] = set()
        self.outputs: list[IO[Any]] = []
        self.is_running = False
        self.waits = 0
        self.is_late = False

    def output(self, descriptor: int) -> io.TextIOWrapper:
        if self.recorder:
            stream = io.TextIOWrapper(Overheard(descriptor, self.recorder.printed), "utf-8", write_through=True)
        else:
            stream = io.TextIOWrapper(io.BufferedWriter(io.FileIO(descriptor, "w", closefd=False)), "utf-8")
        self.outputs.append(stream)
        return stream

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
        """Any file that is read is the puzzle, and any that is written is the output."""
        if "r" not in mode:
            if file not in (1, 2, "/dev/stdout", "/dev/stderr"):
                self.notes.add("writes-file")
            stream = self.output(2 if file in (2, "/dev/stderr") else 1)
            return stream.buffer if "b" in mode else stream
        if file not in (0, "/dev/stdin"):
            if isinstance(file, int) or str(file).startswith("/lib/"):
                return BUILTINS["open"](file, mode, *args, **options)
            self.notes.add("reads-file")
            os.lseek(self.input, 0, os.SEEK_SET)
        return BUILTINS["open"](os.dup(self.input), mode)

    def on_signal(self, _: int, frame: types.FrameType | None) -> None:
        if not self.is_running:
            return
        self.waits += 1
        in_program = frame is not None and frame.f_code.co_filename == FILENAME
        if in_program or self.waits > MOST_WAITS:
            self.is_late = True
            raise TimeUp

    def set_up(self, text: str) -> None:
        with BUILTINS["open"](INPUT, "w") as file:
            file.write(text)
        self.input = os.open(INPUT, os.O_RDONLY)
        for descriptor, kept in {0: self.input, **STANDARD}.items():
            os.dup2(kept, descriptor)
        sys.stdin = sys.__stdin__ = BUILTINS["open"](0, closefd=False)
        sys.stdout = sys.__stdout__ = self.output(1)
        sys.stderr = sys.__stderr__ = self.output(2)
        sys.argv = ["main.py"]
        vars(builtins).update(open=self.open, exit=sys.exit, quit=sys.exit)
        signal.signal(signal.SIGINT, self.on_signal)
        set_depth(USUAL_DEPTH + OWN_DEPTH)

    def tear_down(self) -> bool:
        """Returns whether the program read its input."""
        vars(builtins).update(BUILTINS)
        set_depth(USUAL_DEPTH)
        for stream in [*self.outputs, sys.stdout]:
            with contextlib.suppress(Exception):
                stream.flush()
        read = os.lseek(self.input, 0, os.SEEK_CUR) > 0
        os.close(self.input)
        return read


def failure(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return {"ending": "exit"}
    if type(error).__module__ == "recorder":
        return {"ending": "exit", "returned": ""}
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILENAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    message = ""
    with contextlib.suppress(Exception):
        message = str(error)
    ending = "crash"
    if isinstance(error, TimeUp):
        ending = "time-out"
    elif isinstance(error, MemoryError):
        ending = "memory"
    elif isinstance(error, ModuleNotFoundError) and error.name in ("numpy", "scipy", "resource", "_multiprocessing"):
        ending = "unsupported"
    return {"ending": ending, "error": {"name": type(error).__name__, "message": message, "line": line}}


def run(source: str, entry: str, text: str, before: str | None, steps: int, watch: Callable[[bool], None]) -> str:
    recorder = None
    if steps:
        from recorder import Recorder

        recorder = Recorder(source, FILENAME, steps)
    code = recorder.code if recorder else compiled(source)
    module = types.ModuleType("__main__" if entry == "main" else "solution")
    names = vars(module)
    names["__file__"] = "main.py"
    calls = [arguments(each) for each in (before, text) if each and entry == "solution"]
    this = Run(recorder)
    this.set_up(text if entry == "main" else "")
    main = sys.modules["__main__"]
    sys.modules[module.__name__] = module
    outcome: dict[str, Any] = {"ending": "exit"}
    try:
        if recorder:
            recorder.start(names)
        this.is_running = True
        watch(True)
        exec(code, names)
        for call in calls:
            if recorder:
                recorder.calling()
            returned = (names["solution"] if "solution" in names else names["Solution"]().solution)(*call)
        if calls:
            outcome["returned"] = repr(returned)
        this.is_running = False
    except BaseException as error:
        this.is_running = False
        watch(False)
        if isinstance(error, MemoryError):
            names.clear()
        outcome = failure(error)
        if recorder and outcome["ending"] in ("crash", "memory"):
            recorder.failed(error)
    watch(False)
    recording = recorder.stop(this.is_late) if recorder else None
    read = this.tear_down()
    sys.modules["__main__"] = main
    # Functions and their globals form a cycle, which would hold a large table until the next collection.
    names.clear()
    if recording is not None:
        with open(f"{FOLDER}/recording", "wb") as file:
            file.write(recording)
    if this.is_late:
        outcome["ending"] = "time-out"
    return json.dumps({**outcome, "notes": [{"kind": kind} for kind in sorted(this.notes)], "readInput": read})


def leave(status: int) -> NoReturn:
    raise SystemExit(status)


sys.setrecursionlimit = lambda depth: set_depth(min(depth, MOST_DEPTH) + OWN_DEPTH)
os._exit = leave
# There are no threads here. A solution starts one only for its larger stack, so it can run in place.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
