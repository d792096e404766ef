// The ladder's program, a function at a time. Rust says what each must return.
import callerC from "../../../content/starters/ladder/caller.c?raw";
import callerPython from "../../../content/starters/ladder/caller.py?raw";
import c from "../../../content/starters/ladder/stages.c?raw";
import python from "../../../content/starters/ladder/stages.py?raw";
import type { Stages } from "../../ui/puzzle.ts";

export const stages: Stages = {
  // What is written in C is C++ too.
  starters: { python, c, cpp: c },
  callers: { python: callerPython, c: callerC, cpp: callerC },
  functions: {
    follow: { call: "follow(first)", overlay: (token) => ({ kind: "reason", spots: [], token }) },
    "all-home": { call: "all_home()", isYesOrNo: true },
    "is-free": { call: "is_free(first, second)", isYesOrNo: true, spot: (row, column) => ({ row, column }) },
    "one-rung": { call: "one_rung()", isYesOrNo: true, showsSolution: true },
    search: { call: "search(first, second)", isYesOrNo: true, showsSolution: true },
    "rungs-needed": { call: "rungs_needed()", overlay: () => ({ kind: "reason", spots: [] }) },
  },
};
