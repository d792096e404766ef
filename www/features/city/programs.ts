import c from "../../../content/starters/city/whole.c?raw";
import cpp from "../../../content/starters/city/whole.cpp?raw";
import java from "../../../content/starters/city/whole.java?raw";
import python from "../../../content/starters/city/whole.py?raw";
import type { ProgramsPart } from "../../ui/puzzle.ts";

export const programs: ProgramsPart = {
  starters: { python, cpp, c, java },
  signs: [
    /20_?170_?805/,
    /\bmod\b/i,
    /city|보행자|\b1832\b/i,
    /\bsolution\s*\(\s*(int\s+)?m\s*,\s*(int\s+)?n\s*,\s*(?!(int\s+)?h\b)\w/,
    /\bm\s*(,|>>)\s*&?n\s*[=;)]/i,
  ],
  rightRun: (finding) => ({
    algorithm: finding?.kind === "wrong-count" && finding.counted === "leaving" ? "table-outgoing" : "table",
  }),
};
