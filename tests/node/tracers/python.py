"""Runs Python listings under sys.settrace. index.js says what goes in and what comes out."""

import contextlib
import io
import json
import sys
from types import FrameType, ModuleType
from typing import Any

FILE = "<listing>"


def written(value: Any) -> Any:
    return [written(item) for item in value] if isinstance(value, list) else repr(value)


def values(scope: dict[str, Any], names: Any) -> dict[str, Any]:
    held = {name: scope[name] for name in names if name in scope and not name.startswith("__")}
    return {name: written(value) for name, value in held.items() if not (callable(value) or isinstance(value, ModuleType))}


def snapshot(top: FrameType, line: int) -> dict[str, Any]:
    stack = []
    frame: FrameType | None = top
    while frame and frame.f_code.co_filename == FILE:
        code = frame.f_code
        variables = values(frame.f_locals, code.co_varnames + code.co_cellvars)
        stack.append({"name": code.co_name, "line": line if frame is top else frame.f_lineno, "variables": variables})
        frame = frame.f_back
    return {"stack": stack[::-1], "globals": values(top.f_globals, top.f_globals)}


def run(source: str, stops: list[int], text: str) -> dict[str, Any]:
    seen = []
    running: dict[FrameType, int] = {}

    def trace(frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != FILE or frame.f_code.co_name == "<listcomp>":
            return None
        now = frame.f_lineno if event == "line" else 0
        before = running.pop(frame, 0)
        if before and before != now:
            seen.append({**snapshot(frame, before), "next": now})
        if now in stops:
            running[frame] = now
        return trace

    sys.stdin = io.StringIO(text)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        sys.settrace(trace if stops else None)
        try:
            exec(compile(source, FILE, "exec"), {"__name__": "__main__"})
        finally:
            sys.settrace(None)
    return {"output": output.getvalue(), "seen": seen}


jobs = json.load(sys.stdin)
print(json.dumps([run(job["source"], job["stops"], job["text"]) for job in jobs]))
