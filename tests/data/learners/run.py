"""Runs programs for the tests in src/debug. Each line of input is a job, and each line of output its reply, as JSON."""

import ast
import contextlib
import functools
import io
import json
import signal
import sys
import time
import traceback
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[3] / "js/runtimes/python"))

from instrument import instrumented
from recorder import Recorder

compiled = functools.lru_cache(maxsize=1)(compile)


@functools.lru_cache(maxsize=1)
def recordable(source):
    return compile(instrumented(ast.parse(source)), "<program>", "exec")


class Cut(BaseException):
    pass


class TimeUp(BaseException):
    pass


class Output(io.StringIO):
    def __init__(self, recorder):
        super().__init__()
        self.recorder = recorder

    def write(self, text):
        if self.recorder:
            self.recorder.printed(text.encode())
        return super().write(text)


def cut():
    raise Cut


def time_up(*_):
    raise TimeUp


def result_of(job, recorder):
    names = {"__name__": "solution" if job["calls"] else "__main__", "exit": sys.exit}
    stdin = sys.stdin = io.StringIO(job["input"])
    output = Output(recorder)
    if recorder:
        recorder.start(names)
    with contextlib.redirect_stdout(output), contextlib.suppress(SystemExit):
        exec(recorder.code if recorder else compiled(job["source"], "<program>", "exec"), names)
        for text in filter(None, (job["before"], job["input"]) if job["calls"] else ()):
            header, *rows = ([*map(int, line.split())] for line in text.splitlines())
            if recorder:
                recorder.calling()
            returned = names["solution"](*header, rows)
    read = sys.stdin is stdin and stdin.tell() > 0
    return {"stdout": output.getvalue(), "returned": str(returned) if job["calls"] else None, "readInput": read}


signal.signal(signal.SIGPROF, time_up)
for line in sys.__stdin__:
    job = json.loads(line)
    recorder = job["steps"] and Recorder(recordable(job["source"]), job["steps"], cut)
    reply, start = {"ending": "exit"}, time.process_time()
    sys.setrecursionlimit(1000)
    signal.setitimer(signal.ITIMER_PROF, job["seconds"])
    try:
        reply |= result_of(job, recorder)
    except Cut:
        pass
    except TimeUp:
        reply["ending"] = "time-out"
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<program>"]
        thrown = {"name": type(error).__name__, "message": str(error), "line": lines[-1] if lines else None}
        reply |= {"ending": "crash", "error": thrown}
        if recorder:
            recorder.failed(error)
    signal.setitimer(signal.ITIMER_PROF, 0)
    reply["ms"] = (time.process_time() - start) * 1000
    print(json.dumps([reply, recorder.stop().decode() if recorder else None]), flush=True)
