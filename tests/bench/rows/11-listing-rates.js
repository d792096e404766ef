// Runs the page's own listings, to measure the rates behind Compare's chart and to hold its verdicts to them.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../tools/lib/shell.js";
import { COMPILER } from "../baseline.js";
import { wasm } from "../engine.js";
import { figure } from "../measure.js";

/**
 * @typedef {import("../../../js/lib/wasm/stepladder.js").Kind} Kind
 * @typedef {import("../../../js/lib/wasm/stepladder.js").Language} Language
 * @typedef {import("../../../js/lib/wasm/stepladder.js").Options} Options
 * @typedef {import("../../../js/lib/wasm/stepladder.js").Size} Size
 */

/** A rate is taken at the first size that runs for this long, so that start-up counts for little. */
const LONG_ENOUGH_SECONDS = 1;

/**
 * The puzzles of the chart, and its runs. The first run gives the rate.
 * @type {[Kind, (size: Size) => string, Options[]][]}
 */
const FAMILIES = [
  [
    "ladder",
    ({ rows }) => `10 5 ${rows}\n1 1\n1 3\n1 5\n1 7\n1 9\n`,
    [{ check: "full" }, { check: "early-exit" }, { algorithm: "combinations" }, { algorithm: "cycles" }],
  ],
  [
    "city",
    ({ rows, columns }) => `${rows} ${columns}\n${`${"0 ".repeat(columns)}\n`.repeat(rows)}`,
    /** @type {const} */ (["dfs", "recursion", "memo", "table", "table-outgoing"]).map((algorithm) => ({ algorithm })),
  ],
];

/**
 * Builds a listing, and gives the command that runs it.
 * @param {import("../../../js/lib/wasm/stepladder.js").Doc} doc
 * @param {Language} language
 */
function prepare(doc, language) {
  const board = new wasm.BoardHandle(doc);
  board.load(doc, "algorithm", "0");
  const cwd = join(root, "build/bench/listing");
  const file = join(cwd, { python: "main.py", cpp: "main.cpp", java: "Main.java" }[language]);
  mkdirSync(cwd, { recursive: true });
  writeFileSync(file, board.listing(language)?.source ?? "");
  board.free();
  if (language === "python") return ["python3", file];
  if (language === "java") {
    execFileSync("javac", [file]);
    return ["java", "-cp", cwd, "Main"];
  }
  execFileSync(COMPILER, ["-O2", "-std=c++17", file, "-o", "main"], { cwd });
  return [join(cwd, "main")];
}

/**
 * The CPU seconds of a whole process, or Infinity if it is stopped after `most`.
 * @param {string[]} command
 * @param {string} input
 * @param {number} most
 */
function cpuSeconds(command, input, most) {
  const script = `ulimit -c 0 -t ${most}; "$@" >/dev/null; status=$?; times; exit $status`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "-", ...command], { input, encoding: "utf8" });
  if (status && status > 128) return Infinity;
  if (status !== 0) throw new Error(stderr);
  const [, , user, system] = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].map(([, m, s]) => 60 * Number(m) + Number(s));
  return Number(user) + Number(system);
}

/** @type {import("../row.js").Row} */
export default function () {
  const details = [];
  let [verdicts, untrue] = [0, 0];
  for (const [kind, textOf, runs] of FAMILIES) {
    const puzzle = wasm.parse(kind, textOf({ rows: 2, columns: 2 }));
    for (const options of runs) {
      const { points, seconds: limit, outlooks } = wasm.growth(kind, options);
      for (const { language, rate, pace } of outlooks) {
        const command = prepare({ kind, puzzle, options }, language);
        const name = `${kind} ${Object.values(options)}, ${language}`;
        for (const { size, work } of options === runs[0] ? points : []) {
          const seconds = cpuSeconds(command, textOf(size), 60);
          if (seconds < LONG_ENOUGH_SECONDS && work !== points.at(-1)?.work) continue;
          details.push(`${name}: ${figure(Number(work) / seconds)} a second; the chart says ${figure(rate)}`);
          break;
        }
        const seconds = cpuSeconds(command, textOf(points.at(-1)?.size ?? { rows: 2, columns: 2 }), limit + 1);
        const holds = pace === "close" || (pace === "in-time") === seconds <= limit;
        [verdicts, untrue] = [verdicts + 1, untrue + Number(!holds)];
        const took = seconds === Infinity ? `over ${limit + 1}` : figure(seconds);
        details.push(`${name}, at the contest's limit: ${took} s; the chart says ${pace}${holds ? "" : " (untrue)"}`);
      }
    }
  }
  return [
    {
      work: "Compare's verdicts, against the listings",
      target: "all true",
      measured: `${verdicts - untrue} of ${verdicts}`,
      met: untrue === 0,
      details,
    },
  ];
}
