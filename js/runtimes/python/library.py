"""Makes Pyodide's library behave as a judge's does."""

import contextlib
import functools
import io
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

USUAL_DEPTH = 1000
OWN_DEPTH = 10
MOST_DEPTH = 100_000

# What some judge has, beside today's standard library: packages, and modules that Python has dropped since 3.8.
ON_SOME_JUDGE = """numpy scipy pandas aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter
imghdr imp lib2to3 mailcap nis nntplib ossaudiodev parser pipes smtpd sndhdr spwd sunau symbol telnetlib test uu xdrlib
__pypy__""".split()
ONLY_ON_WINDOWS = "msvcrt nt winreg winsound _winapi".split()
# These would fail later, in ways that look like the program's fault.
UNWORKABLE = "_ctypes _multiprocessing concurrent.futures.thread".split()
CONCURRENT = ("asyncio", "multiprocessing", "pyodide")
# What Python says where it misses 64 bits, or a thread.
SHORTFALLS = ("C long", "C ssize_t", "sys.maxsize", "start new thread")


class Unsupported(BaseException):
    """The program needs what a judge has and this runtime lacks."""


def is_our_limit(error: BaseException) -> bool:
    if isinstance(error, (OSError, ImportError, RuntimeError)) and not isinstance(error, RecursionError):
        packages = (frame.f_globals.get("__package__") for frame, _ in traceback.walk_tb(error.__traceback__))
        if any(package in CONCURRENT for package in packages):
            return True
    if isinstance(error, ModuleNotFoundError):
        name = error.name or ""
        top = name.partition(".")[0]
        is_standard = name in sys.stdlib_module_names and name not in ONLY_ON_WINDOWS
        return is_standard or name in UNWORKABLE or top in ON_SOME_JUDGE
    if isinstance(error, ImportError):
        name = getattr(error, "name_from", None) or ""
        is_moved = error.name == "collections" and hasattr(sys.modules["collections.abc"], name)
        return is_moved or error.name == "__pypy__" or (error.name, name) == ("fractions", "gcd")
    if isinstance(error, AttributeError):
        return error.obj is sys.modules.get("__pypy__", sys.modules)
    if type(error) in (OverflowError, ValueError, RuntimeError):
        return any(words in str(error) for words in SHORTFALLS)
    return isinstance(error, Unsupported)


def add_module(name: str, **members: Any) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)
    return module


def ignore(*_: Any, **__: Any) -> None:
    pass


def builder(stream: type) -> type:
    class Builder(stream):
        append, build = stream.write, stream.getvalue

        def __init__(self, size: int = 0) -> None:
            super().__init__()

        def append_slice(self, text: Any, start: int, end: int) -> None:
            self.write(text[start:end])

        def __len__(self) -> int:
            return self.tell()

    return Builder


def add_judges_modules() -> None:
    add_module("pypyjit", set_param=ignore)
    strings, data = builder(io.StringIO), builder(io.BytesIO)
    builders = add_module("__pypy__.builders", StringBuilder=strings, UnicodeBuilder=strings, BytesBuilder=data)
    add_module("__pypy__", __path__=[], builders=builders, newlist_hint=lambda size: [], resizelist_hint=ignore)
    limits = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()
    add_module(
        "resource",
        **{f"RLIMIT_{name}": number for number, name in enumerate(limits)},
        RLIM_INFINITY=-1,
        RUSAGE_SELF=0,
        error=OSError,
        setrlimit=ignore,
        getrlimit=lambda limit: (-1, -1),
        getrusage=lambda who: SimpleNamespace(ru_utime=0.0, ru_stime=0.0, ru_maxrss=0),
    )


def cache_wrapper(function: Callable[..., Any], maxsize: int | None, typed: bool, info: type) -> Callable[..., Any]:
    """The C version recurses on JavaScript's stack, which is small in a page, and the library's own is slow."""
    cache: dict[Any, Any] = {}
    look_up = cache.get if maxsize is None else cache.pop
    hits = misses = 0

    def wrapper(*args: Any, **named: Any) -> Any:
        nonlocal hits, misses
        key = functools._make_key(args, named, typed) if named or typed else args
        result = look_up(key, cache)
        if result is cache:
            misses += 1
            result = cache[key] = function(*args, **named) if named else function(*args)
            if maxsize is not None and len(cache) > maxsize:
                del cache[next(iter(cache))]
        else:
            hits += 1
            if maxsize is not None:
                cache[key] = result
        return result

    def clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        cache.clear()

    wrapper.cache_info = lambda: info(hits, misses, maxsize, len(cache))
    wrapper.cache_clear = clear
    return wrapper


def run_threads_in_place() -> None:
    """There are no threads here. A solution starts one only for its larger stack."""

    def start(thread: threading.Thread) -> None:
        with contextlib.suppress(SystemExit):
            thread.run()

    def wait(condition: threading.Condition, timeout: float | None = None) -> bool:
        raise Unsupported("A thread waits for another.")

    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start
    threading.Thread.join = ignore
    threading.Condition.wait = wait


def limit_depth(input_size: int) -> None:
    """Endless recursion ends soon on a small puzzle, and a large one has room for a call for each of its cells."""
    set_depth, get_depth = sys.setrecursionlimit, sys.getrecursionlimit
    sys.setrecursionlimit = lambda depth: set_depth(min(depth, MOST_DEPTH + input_size) + OWN_DEPTH)
    sys.getrecursionlimit = lambda: get_depth() - OWN_DEPTH
    sys.setrecursionlimit(USUAL_DEPTH)


def adapt() -> None:
    add_judges_modules()
    run_threads_in_place()
    functools._lru_cache_wrapper = cache_wrapper
    # Pyodide's own asks JavaScript first.
    time.sleep = time.sleep.__wrapped__
    sys.maxsize = 2**63 - 1
    os.chdir = signal.alarm = ignore
    sys.modules.update(dict.fromkeys(UNWORKABLE))
    # The way to JavaScript is sealed in any case. This makes it an ordinary error to ask for it.
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]
    for name in [*sys.modules]:
        if name.startswith(("pyodide", "_pyodide")):
            sys.modules[name] = None
