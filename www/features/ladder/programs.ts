import c from "../../../content/starters/ladder/whole.c?raw";
import cpp from "../../../content/starters/ladder/whole.cpp?raw";
import java from "../../../content/starters/ladder/whole.java?raw";
import python from "../../../content/starters/ladder/whole.py?raw";
import type { ProgramsPart } from "../../ui/puzzle.ts";
import { PLAIN_SEARCH } from "./examples.ts";
import { stages } from "./stages.ts";

export const programs: ProgramsPart = {
  starters: { python, cpp, c, java },
  stages,
  signs: [
    /ladder|sadari|사다리|가로선|\brungs?\b/i,
    /15684/,
    /\bn\s*(,|>>)\s*&?m\s*(,|>>)\s*&?h\b/i,
    /(print\w*\s*\(|<<|else|[?:])\s*"?-1\b/,
    /[<>=]=?\s*[34]\b|range\((0,\s*)?4\)/,
  ],
  rightRun: () => PLAIN_SEARCH,
};
