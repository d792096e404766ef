"""Runs one compiled C++ listing inside GDB, in the current folder. index.js says what goes in and what comes out."""

import json
from pathlib import Path
from typing import Any

import gdb

SOURCE = gdb.lookup_global_symbol("main").symtab


def written(value: gdb.Value) -> Any:
    if value.type.code == gdb.TYPE_CODE_REF:
        value = value.referenced_value()
    kind = value.type.strip_typedefs().unqualified()
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return [written(value[index]) for index in range(kind.range()[1] + 1)]
    if str(kind).startswith("std::vector<bool"):
        first, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        count = 64 * int(end["_M_p"] - first["_M_p"]) + int(end["_M_offset"])
        return ["true" if int(first["_M_p"][at // 64]) >> at % 64 & 1 else "false" for at in range(count)]
    if str(kind).startswith("std::vector<"):
        first, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        return [written(first[index]) for index in range(int(end - first))]
    return str(value)


def symbols(block: gdb.Block) -> list[gdb.Symbol]:
    """Those in scope in a block, less the compiler's own."""
    outer = [] if block.function else symbols(block.superblock)
    return outer + [symbol for symbol in block if not symbol.name.startswith("__")]


GLOBALS = [
    symbol
    for block in (SOURCE.global_block(), SOURCE.static_block())
    for symbol in block
    if (symbol.is_variable or symbol.is_constant)
    if symbol.symtab.filename == SOURCE.filename and "::" not in symbol.name
]


def call(frame: gdb.Frame, line: int, scope: list[gdb.Symbol]) -> dict[str, Any]:
    return {"name": frame.name(), "line": line, "variables": {each.name: written(each.value(frame)) for each in scope}}


def snapshot(frame: gdb.Frame, line: int, block: gdb.Block) -> dict[str, Any]:
    # GDB lists a whole block's variables, even those whose declarations have not run yet.
    stack = [call(frame, line, [symbol for symbol in symbols(block) if symbol.line <= line])]
    while frame := frame.older():
        line = frame.find_sal().line
        stack.append(call(frame, line, [symbol for symbol in symbols(frame.block()) if symbol.line < line]))
    return {"stack": stack[::-1], "globals": {symbol.name: written(symbol.value()) for symbol in GLOBALS}}


class LineStart(gdb.Breakpoint):
    def __init__(self, address: int, line: int) -> None:
        super().__init__(f"*{address}", internal=True)
        self.line = line

    def stop(self) -> bool:
        frame = gdb.newest_frame()
        base = int(frame.read_register("fp"))
        before, block = running.pop(base, (0, None))
        if before and before != self.line:
            seen.append({**snapshot(frame, before, block), "next": self.line})
        if self.line in stops:
            running[base] = (self.line, block if before == self.line else frame.block())
        return False


def function_at(address: int) -> str | None:
    block = gdb.block_for_pc(address)
    while block and not block.function:
        block = block.superblock
    return block and block.function.name


results = []
for job in json.loads(Path("jobs.json").read_text()):
    stops, seen, running = job["stops"], [], {}
    if not results:
        starts = {entry.pc: entry.line for entry in SOURCE.linetable() if entry.line}
        watched = {function_at(address) for address, line in starts.items() if line in stops}
        for address, line in starts.items():
            if function_at(address) in watched:
                LineStart(address, line)
    Path("input.txt").write_text(job["text"])
    gdb.execute("run < input.txt > output.txt", to_string=True)
    results.append({"output": Path("output.txt").read_text(), "seen": seen})
Path("results.json").write_text(json.dumps(results))
