// Mutation-tests the suites of `check`, against the last build. It takes minutes, so it is not part of the tests.
//
//   node tools/mutate.js [--seeds 3] [--pool 30000] [--all] [ladder|city|PROGRAM...]
//
// A mutant must be caught by the puzzles that all the seeds share, and so not by luck. One that is not is run on a pool
// of random puzzles. If anything shows it to be wrong, it is printed with that witness, and the exit code is 1. `--all`
// also prints those that nothing shows to be wrong.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { importBuilt, root } from "./lib/shell.js";
import { mutantsOf, runnerOf } from "./mutate/mutants.js";
import { PUZZLES, poolOf } from "./mutate/puzzles.js";

/** @typedef {import("./mutate/puzzles.js").Case} Case */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "3" },
    pool: { type: "string", default: "30000" },
    all: { type: "boolean" },
  },
});
await (await importBuilt("lib/node.js")).init();
/** @type {typeof import("../js/lib/wasm/stepladder.js")} */
const { suite } = await importBuilt("lib/wasm/stepladder.js");

/** @param {string} kind @param {number} seed @returns {Case[]} */
function suiteOf(kind, seed) {
  return suite(/** @type {"ladder" | "city"} */ (kind), seed).map(({ text, expected }) => ({
    numbers: Int16Array.from(text.trim().split(/\s+/)),
    answer: expected,
  }));
}

for (const [kind, puzzles] of Object.entries(PUZZLES)) {
  const folder = join(root, "tests/data/programs/right", kind);
  const isWanted = (/** @type {string} */ file) => positionals.some((name) => name === kind || `${name}.js` === file);
  const files = readdirSync(folder).filter((file) => positionals.length === 0 || isWanted(file));
  if (files.length === 0) continue;
  // A slow language never gets through the slow puzzles, so a mutant must be caught without them.
  const quick = Array.from({ length: Number(values.seeds) }, (_, index) =>
    suiteOf(kind, index + 1).filter(({ numbers }) => !puzzles.isSlow(numbers)),
  );
  const textsOf = quick.map((cases) => new Set(cases.map(({ numbers }) => String(numbers))));
  const [suite = []] = quick;
  const fixed = suite.filter(({ numbers }) => textsOf.every((texts) => texts.has(String(numbers))));
  /** @param {import("./mutate/mutants.js").Runner} run @param {Case[]} cases */
  const firstFailure = (run, cases) =>
    cases.find(({ numbers, answer }) => run(numbers, puzzles.turns(numbers)) !== answer);
  /** @type {Case[] | undefined} */
  let pool;

  for (const file of files) {
    const source = readFileSync(join(folder, file), "utf8");
    const original = runnerOf(source);
    if (!original) throw new Error(`${file} does not compile.`);
    pool ??= poolOf(puzzles, Number(values.pool), original);
    if (firstFailure(original, [...suite, ...pool])) throw new Error(`${file} is not right.`);

    const counts = { caught: 0, missed: 0, "with no witness": 0 };
    for (const mutant of mutantsOf(source)) {
      const run = runnerOf(mutant.source);
      if (!run) continue;
      if (firstFailure(run, fixed)) {
        counts.caught++;
        continue;
      }
      const witness = firstFailure(run, suite) ?? firstFailure(run, pool);
      if (!witness) {
        counts["with no witness"]++;
        if (values.all) console.log(`  no witness: ${file}:${mutant.change}`);
        continue;
      }
      counts.missed++;
      process.exitCode = 1;
      const { numbers, answer } = witness;
      console.log(`  missed: ${file}:${mutant.change}`);
      console.log(`    ${Array.from(numbers).join(" ")} gives ${run(numbers, puzzles.turns(numbers))}, not ${answer}`);
    }
    console.log(
      `${kind}/${file}: ${Object.entries(counts)
        .map(([name, count]) => `${count} ${name}`)
        .join(", ")}`,
    );
  }
}
