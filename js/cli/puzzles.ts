// All that the commands know of each puzzle. The compiler demands an entry for every `Kind`.
import { City, type CityOptions, Ladder, type LadderTraceOptions } from "../lib/puzzles.ts";
import type { Trace } from "../lib/trace.ts";
import type { Kind, Options } from "../lib/wasm/stepladder.js";
import { catalogue } from "../lib/words/catalogue.ts";
import { UsageError } from "./io.ts";
import { say } from "./language.ts";

interface PuzzleEntry {
  /** In "… is for ladders only". */
  plural: string;
  algorithms: string[];
  /** Besides `algorithm`. */
  options: (keyof Options)[];
  /** Whether its contest asks for a function, which the programs in `drivers/` call. */
  hasDrivers: boolean;
  /** What to add when `check` times out, where its contest allowed more than the default. */
  timeAllowed?: string;
  solutions(text: string, options: Options, exact: boolean): Iterable<{ answer: number; exact?: string }>;
  trace(text: string, options: Options): Trace<object>;
}

export const PUZZLES: Record<Kind, PuzzleEntry> = {
  ladder: {
    plural: say(catalogue("ladders", "사다리")),
    algorithms: ["backtracking", "combinations", "cycles"],
    options: ["budget", "check", "prune"],
    hasDrivers: false,
    timeAllowed: say(
      catalogue(
        "The contest's judge gave Python 8 s. For a limit that suits your language, use: stepladder debug ladder FILE",
        "이 문제의 채점 사이트는 Python에 8초를 주었습니다. 언어에 맞는 제한 시간으로 채점하려면: stepladder debug ladder FILE",
      ),
    ),
    *solutions(text, options, exact) {
      if (exact && (options.budget ?? "unlimited") !== "unlimited") {
        throw new UsageError(
          say(
            catalogue(
              "For a ladder, --exact means no budget. Leave out --exact or --budget.",
              "사다리에서 --exact는 한도가 없다는 뜻입니다. --exact와 --budget 중 하나만 쓰세요.",
            ),
          ),
        );
      }
      const budget = exact ? "unlimited" : options.budget;
      for (const ladder of Ladder.parseAll(text)) yield ladder.solve({ ...options, budget } as LadderTraceOptions);
    },
    trace: (text, options) => Ladder.parse(text).trace(options as LadderTraceOptions),
  },
  city: {
    plural: say(catalogue("cities", "도시")),
    algorithms: ["table", "table-outgoing", "recursion", "memo", "dfs"],
    options: [],
    hasDrivers: true,
    *solutions(text, options, exact) {
      for (const city of City.parseAll(text)) {
        yield { ...city.solve(options as CityOptions), ...(exact && { exact: String(city.exactCount()) }) };
      }
    },
    trace: (text, options) => City.parse(text).trace(options as CityOptions),
  },
};

export const KINDS = Object.keys(PUZZLES) as Kind[];
