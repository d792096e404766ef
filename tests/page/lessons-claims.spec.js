// What the examples and lessons say in their own words, held to the library. No browser is needed.
import { ladderReason, mistakes, mistakesGiving, parse } from "../../dist/lib/wasm/stepladder.js";
import { examples as cityExamples } from "../../www/features/city/examples.ts";
import { examples as ladderExamples } from "../../www/features/ladder/examples.ts";
import { ourLessons, puzzleOf } from "./lessons-support.js";
import { allSteps, City, cityText, emptyCity, expect, Ladder, test } from "./support.js";

const MODULUS = 20170805n;

const textsOf = (examples) => Object.fromEntries(examples.map(({ id, text }) => [id, text]));
const puzzlesOf = (id) =>
  [...ourLessons("ladder"), ...ourLessons("city")].find((lesson) => lesson.id === id).pages.map(puzzleOf);
const stepsOf = (puzzle, kind, options) => allSteps(puzzle.trace(options)).filter((step) => step.kind === kind);
const fillOf = (text, row, column, options) =>
  stepsOf(City.parse(text), "fill", options).find((step) => step.row === row && step.column === column);
const rungsOf = (text) =>
  text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(" ").map(Number));
const fewest = (text) => Ladder.parse(text).solve({ budget: "unlimited" }).answer;
const reasonOf = (text) => ladderReason(parse("ladder", text));
const routes = (text) => City.parse(text).solve().answer;
const causes = (kind, text, answer) => mistakesGiving(kind, parse(kind, text), answer, {}).mistakes;

function expectBraid(text) {
  expect(fewest(text)).toBe(0);
  expect([1, 2].map((gap) => rungsOf(text).filter(([, column]) => column === gap).length % 2)).toEqual([1, 1]);
}

test("each ladder example makes its point", () => {
  const { backingOut, twoRungs, oneRung, braid, overBudget, noRoom, contest, ...untested } = textsOf(ladderExamples);
  expect(untested).toEqual({});
  expect([fewest(backingOut), fewest(twoRungs)]).toEqual([2, 2]);
  expect(stepsOf(Ladder.parse(twoRungs), "remove").length).toBeGreaterThan(0);
  expect(fewest(oneRung)).toBe(1);
  expect(Ladder.parse(oneRung).trace().length).toBeLessThan(20n);
  expectBraid(braid);
  expect(reasonOf(overBudget).cycles.map(({ length }) => length)).toEqual([5]);
  expect([fewest(overBudget), Ladder.parse(overBudget).solve().answer]).toEqual([4, -1]);
  expect(stepsOf(Ladder.parse(noRoom), "place")).toEqual([]);
  expect(fewest(noRoom)).toBe(-1);
  expect(contest).toMatch(/^10 \d+ 30\n/);
  expect(Ladder.parse(contest).trace().length).toBeGreaterThan(10_000n);
});

test("each city example makes its point", () => {
  const { smallTown, open, crossing, cutOff, oneCell, modulus, contest, ...untested } = textsOf(cityExamples);
  expect(untested).toEqual({});
  expect(new Set(stepsOf(City.parse(smallTown), "fill").map(({ rule }) => rule))).toContain("blocked");
  expect(smallTown.slice(smallTown.indexOf("\n"))).toContain("2");
  const choose = (all, some) => (some === 0 ? 1 : (choose(all - 1, some - 1) * all) / some);
  for (const { row, column, down, right } of stepsOf(City.parse(open), "fill"))
    expect(down + right).toBe(choose(row + column, row));
  expect(routes(crossing)).toBeLessThan(routes(crossing.replace("2", "0")));
  expect([routes(cutOff), routes(oneCell)]).toEqual([0, 1]);
  const side = Number.parseInt(modulus, 10);
  expect(modulus).toBe(emptyCity(side, side));
  expect(City.parse(modulus).exactCount()).toBeGreaterThan(MODULUS);
  expect(City.parse(emptyCity(side - 1, side - 1)).exactCount()).toBeLessThan(MODULUS);
  expect(contest).toBe(emptyCity(500, 500));
});

test("the ladder's rules: tokens miss at first, and one rung does the task", () => {
  const [shown, repaired, task] = puzzlesOf("ladder-rules");
  expect(reasonOf(shown).cycles.map(({ length }) => length > 1)).toEqual(expect.arrayContaining([true, false]));
  expect(Ladder.parse(repaired).solve().answer).toBeGreaterThan(0);
  expect(fewest(task)).toBe(1);
});

test("backtracking places its first rung in the first free slot, and removes it after a failed check", () => {
  const steps = allSteps(Ladder.parse(puzzlesOf("ladder-backtracking")[0]).trace());
  const placed = steps.findIndex(({ kind }) => kind === "place");
  const skipped = steps.slice(0, placed).filter(({ kind }) => kind === "skip");
  expect(new Set(skipped.map(({ reason }) => reason))).toEqual(new Set(["taken", "touches"]));
  expect(steps.slice(placed + 1, placed + 3)).toMatchObject([{ passed: false }, { kind: "remove" }]);
});

test("each round of deepening is far larger, and most checks fail on the first token", () => {
  const [rounds, exits] = puzzlesOf("ladder-deepening").map((text) => Ladder.parse(text));
  const starts = allSteps(rounds.trace()).flatMap(({ kind }, at) => (kind === "deepen" || kind === "done" ? at : []));
  const [none, singles, pairs] = starts.slice(1).map((start, at) => start - starts[at]);
  expect(singles).toBeGreaterThan(4 * none);
  expect(pairs).toBeGreaterThan(4 * singles);

  const [early, full] = ["early-exit", "full"].map((check) => stepsOf(exits, "check", { check }));
  const walked = (checks) => checks.reduce((sum, check) => sum + check.walked, 0);
  expect(early.filter(({ miss }) => miss?.token === 1).length).toBeGreaterThanOrEqual(0.75 * early.length);
  expect(exits.trace({ check: "full" }).length).toBe(exits.trace().length);
  expect(walked(full)).toBeGreaterThan(2 * walked(early));
});

test("the bound from cycles prunes, and the braid breaks the even-gap rule", () => {
  const [, , splitting, bounded, braid] = puzzlesOf("ladder-cycles");
  expect(reasonOf(splitting).cycles).toHaveLength(2);
  const swaps = stepsOf(Ladder.parse(splitting), "swap", { algorithm: "cycles" });
  expect(swaps.map(({ cycles }) => cycles)).toEqual([3, 4, 5]);
  const [whole, pruned] = ["none", "cycles"].map((prune) => stepsOf(Ladder.parse(bounded), "place", { prune }).length);
  expect(pruned).toBeLessThanOrEqual(whole * 0.6);
  expectBraid(braid);
  const { id, counterexample } = mistakes("ladder").find((mistake) => mistake.id === "prunes-odd-gaps");
  const right = Ladder.parse(counterexample).solve().answer;
  expect(right).toBeGreaterThan(0);
  expect(causes("ladder", counterexample, right)).not.toContain(id);
});

test("the city's rules: one blocked cell leaves two routes", () => {
  const [, town, task] = puzzlesOf("city-rules");
  expect(routes(town)).toBeGreaterThan(1);
  expect(task).toBe(cityText("000 000 000"));
  expect(routes(cityText("000 010 000"))).toBe(2);
});

test("at 20 × 20 a search is hopeless, and a table takes a step for each cell", () => {
  const [, large] = puzzlesOf("city-explosion");
  expect(large).toBe(cityText(Array(20).fill("0".repeat(20)).join(" ")));
  expect(City.parse(large).trace({ algorithm: "recursion" }).length).toBeGreaterThan(10n ** 11n);
  const routesToFlag = [3, 2, 1, 1, 1, 1];
  const calls = stepsOf(City.parse(puzzlesOf("city-explosion")[2]), "call", { algorithm: "recursion" });
  expect(routesToFlag.map((_, at) => calls.filter(({ row, column }) => row * 3 + column === at).length)).toEqual(
    routesToFlag,
  );
  expect(stepsOf(City.parse(large), "fill")).toHaveLength(400);
});

test("a free neighbour passes on both counts, and a no-turn neighbour one", () => {
  const [, text] = puzzlesOf("city-direction");
  const [above, left, here] = [fillOf(text, 0, 3), fillOf(text, 1, 2), fillOf(text, 1, 3)];
  expect(here.feeds.map(({ cell }) => cell)).toEqual(["free", "no-turn"]);
  expect(left.down).toBeGreaterThan(0);
  expect([here.down, here.right]).toEqual([above.down + above.right, left.right]);
});

test("the answer is the sum of the arriving counts, and either of the leaving ones", () => {
  const [[remembered], text] = [puzzlesOf("city-memo"), puzzlesOf("city-direction")[3]];
  expect(stepsOf(City.parse(remembered), "hit", { algorithm: "memo" }).length).toBeGreaterThan(1);
  const [arriving, leaving] = ["table", "table-outgoing"].map((algorithm) => fillOf(text, 2, 3, { algorithm }));
  expect([arriving.down + arriving.right, leaving.down, leaving.right]).toEqual(Array(3).fill(routes(text)));
});

test("a wall empties the first row, one cell is counted once, and the modulus bites", () => {
  const [walled, oneCell, large] = puzzlesOf("city-edges");
  const firstRow = stepsOf(City.parse(walled), "fill").filter(({ row }) => row === 0);
  expect(firstRow.map(({ down, right }) => down + right)).toEqual([1, 1, 0, 0, 0]);
  expect(oneCell).toBe(cityText("0"));
  expect(causes("city", oneCell, 2)).toContain("counts-start-twice");
  const exact = City.parse(large).exactCount();
  expect(exact).toBeGreaterThan(MODULUS);
  expect(BigInt(routes(large))).toBe(exact % MODULUS);
});

test("the four free slots that are counted by hand neither touch nor repair their ladder", () => {
  const text = puzzlesOf("ladder-undo")[3];
  expect(puzzlesOf("ladder-one-rung")[2]).toBe(text);
  expect(stepsOf(Ladder.parse(text), "place", { budget: 1 })).toHaveLength(4);
  const checks = stepsOf(Ladder.parse(text), "check", { budget: 2 });
  expect(checks.map(({ passed }) => passed)).toEqual(Array(1 + 4 + 6).fill(false));
});

test("the hints' own numbers are those of their maps", () => {
  const rowOf = (row) => [0, 1, 2, 3].map((column) => fillOf(puzzlesOf("city-table")[2], row, column));
  expect([0, 1].map((row) => rowOf(row).map(({ down, right }) => down + right))).toEqual([
    [1, 1, 1, 1],
    [1, 0, 1, 2],
  ]);
  expect(fillOf(puzzlesOf("city-table")[1], 2, 2)).toMatchObject({ down: 3, right: 3 });
  expect(routes(puzzlesOf("city-rules")[3].replace("0 2 0", "0 1 0"))).toBe(2);
  expect(puzzlesOf("city-edges")[4]).toBe(cityText("0000 0000"));
  expect(routes(cityText("0100 0000"))).toBe(1);
});

test("the ladder's challenges grow, and only the last is past three rungs", () => {
  expect(puzzlesOf("ladder-challenges").map(fewest)).toEqual([1, 2, 2, 3, 4]);
});
