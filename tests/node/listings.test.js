// The listings that the page shows are real programs, and each step of a trace has one line in them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { City, init, Ladder } from "stepladder";
import { CITY, cityText, LADDERS, root, run, temporaryFolder } from "./support.js";

await init();

const BRAID = "3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n";
const THREE_RUNGS = "5 3 6\n1 1\n3 2\n4 3\n";
const ladder = (options) => ({ Puzzle: Ladder, options, texts: [...Object.values(LADDERS), BRAID, THREE_RUNGS] });
const city = (algorithm, ...more) => ({
  Puzzle: City,
  options: { algorithm },
  texts: ["1 1\n0\n", "1 3\n0 2 0\n", "2 2\n0 1\n1 0\n", CITY, cityText(4, 5), ...more],
});
const PAST_THE_MODULUS = cityText(30, 30);
const LISTINGS = {
  "ladder/backtracking": ladder({ algorithm: "backtracking" }),
  "ladder/backtracking-full": ladder({ algorithm: "backtracking", check: "full" }),
  "ladder/combinations": ladder({ algorithm: "combinations" }),
  "ladder/cycles": ladder({ algorithm: "cycles" }),
  "city/table": city("table", PAST_THE_MODULUS),
  "city/table-outgoing": city("table-outgoing", PAST_THE_MODULUS),
  "city/recursion": city("recursion"),
  "city/memo": city("memo", PAST_THE_MODULUS),
  "city/dfs": city("dfs"),
};

async function compile(compiler, args) {
  const { status, stderr } = await run(compiler, args);
  assert.equal(status, 0, stderr);
}

/** By extension: the program that a language needs, and how a source file becomes a command. */
const LANGUAGES = {
  py: { needs: "python3", prepare: async (source) => ["python3", [source]] },
  cpp: {
    needs: "g++",
    async prepare(source, folder) {
      await compile("g++", ["-std=c++17", "-Wall", "-Werror", source, "-o", join(folder, "main")]);
      return [join(folder, "main"), []];
    },
  },
  java: {
    needs: "javac",
    async prepare(source, folder) {
      // A public class must be in a file of its own name.
      copyFileSync(source, join(folder, "Main.java"));
      await compile("javac", ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", join(folder, "Main.java")]);
      return ["java", ["-XX:TieredStopAtLevel=1", "-cp", folder, "Main"]];
    },
  },
};

/** The line of a step: its kind, unless its rule has a line of its own. */
function tagOf({ kind, rule }) {
  const ownLine = kind === "fill" ? rule !== "sum" : rule === "start" || rule === "blocked";
  return ownLine ? rule : kind;
}

function tagsOfTraces({ Puzzle, options, texts }) {
  const steps = texts.flatMap((text) => Puzzle.parse(text).trace(options).steps(0n, Infinity));
  // Stepping into a check walks its tokens.
  const inner = ["backtracking", "combinations"].includes(options.algorithm) ? ["walk"] : [];
  return [...new Set(steps.map(tagOf)), ...inner].sort();
}

const folder = join(root, "www/listings");

test("every listing is tested here", () => {
  const found = ["city", "ladder"].flatMap((kind) => readdirSync(join(folder, kind)).map((file) => `${kind}/${file}`));
  const tested = Object.keys(LISTINGS).flatMap((name) => Object.keys(LANGUAGES).map((ending) => `${name}.${ending}`));
  assert.deepEqual(found.sort(), tested.sort());
});

for (const [extension, { needs, prepare }] of Object.entries(LANGUAGES)) {
  const skip = spawnSync(needs, ["--version"]).status !== 0 && `${needs} is not installed`;

  describe(`the .${extension} listings`, { concurrency: 2 }, () => {
    for (const [name, listing] of Object.entries(LISTINGS)) {
      const source = join(folder, `${name}.${extension}`);

      test(`${name} tags one line for each kind of step`, () => {
        const tags = readFileSync(source, "utf8").matchAll(/\S +(?:#|\/\/) @([a-z-]+)$/gm);
        assert.deepEqual(Array.from(tags, ([, tag]) => tag).sort(), tagsOfTraces(listing));
      });

      test(`${name} gives the library's answers`, { skip }, async (context) => {
        const [program, args] = await prepare(source, temporaryFolder(context));
        for (const text of listing.texts) {
          const { stdout, stderr } = await run(program, args, text);
          assert.equal(stdout.trim(), String(listing.Puzzle.parse(text).solve().answer), `${text}${stderr}`);
        }
      });
    }
  });
}
