// Tasks through the generated boundary: marking against brute force, and variants against frozen samples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import * as wasm from "../../dist/lib/wasm/stepladder.js";
import { cityText } from "./support.js";
import {
  cellsOf,
  choices,
  drive,
  fewestRungs,
  isLegal,
  ladderText,
  lineAfter,
  mulberry,
  readCity,
  readLadder,
  repairs,
  slotsOf,
  withWalls,
} from "./tasks-support.js";

wasm.initSync({ module: readFileSync(new URL("../../dist/lib/wasm/stepladder_bg.wasm", import.meta.url)) });

const SMALL = "4 4 5\n1 1\n3 2\n4 1\n4 3\n";
const TOWN = "4 5\n0 0 0 0 0\n0 2 0 1 0\n0 0 2 0 0\n1 0 0 0 0\n";

function stage(kind, text, options = {}, position = "0") {
  const doc = { kind, puzzle: wasm.parse(kind, text), options };
  return {
    doc,
    pose: (task) => wasm.poseTask(doc, position, task),
    offer: () => wasm.offerTasks(doc, position),
    mark: (task, answer) => wasm.markTask(doc, position, task, answer),
    variant(task, seed) {
      const own = wasm.taskVariant(doc, position, task, seed);
      return own && { text: wasm.write(kind, own.puzzle), position: own.position, task: own.task };
    },
  };
}

function dice(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

function ladders(count) {
  const roll = dice(7);
  return Array.from({ length: count }, () => {
    const ladder = { lines: 3 + roll(2), rows: 3 + roll(2), rungs: [] };
    for (const slot of slotsOf(ladder)) if (roll(4) === 0 && isLegal([...ladder.rungs, slot])) ladder.rungs.push(slot);
    return ladder;
  });
}

function cities(count) {
  const roll = dice(11);
  return Array.from({ length: count }, () => {
    const [rows, columns] = [2 + roll(3), 3 + roll(2)];
    const isEnd = (row, column) => row + column === 0 || row + column === rows + columns - 2;
    return cityText(rows, columns, (row, column) => (isEnd(row, column) ? 0 : [0, 0, 0, 0, 0, 1, 2, 2][roll(8)]));
  });
}

const isRight = ({ verdict }) => verdict === "right";

describe("marking", () => {
  test("takes every smallest repair, and nothing else", () => {
    let right = 0;
    for (const ladder of ladders(25)) {
      const [on, task, fewest] = [stage("ladder", ladderText(ladder)), { kind: "repair" }, fewestRungs(ladder, 8)];
      assert.equal(on.pose(task).unfit?.why, { "-1": "no-repair", 0: "already-done" }[fewest]);
      for (const answer of [-1, 0, 1, 2, 3])
        assert.equal(isRight(on.mark({ kind: "answer" }, { numbers: [answer] })), answer === fewestRungs(ladder));
      for (const spots of fewest > 0 ? [1, 2, 3].flatMap((count) => [...choices(slotsOf(ladder), count)]) : []) {
        const expected = spots.length === fewest && repairs(ladder, spots);
        assert.equal(isRight(on.mark(task, { spots })), expected, JSON.stringify([ladder, spots]));
        right += expected;
      }
    }
    assert.ok(right > 20);
  });

  test("sets just the targets that three walls reach, and counts the routes that are left", () => {
    for (const text of cities(12)) {
      const [on, map] = [stage("city", text), readCity(text)];
      const open = cellsOf(map)
        .slice(1, -1)
        .filter(({ row, column }) => map[row][column] !== 1);
      const tries = [1, 2, 3]
        .flatMap((count) => [...choices(open, count)])
        .map((spots) => ({ spots, left: drive(withWalls(map, spots)).routes }));
      for (let target = 0; target <= drive(map).routes + 1; target++) {
        const [task, first] = [{ kind: "routes", target }, tries.find(({ left }) => left === target)];
        const { posing, unfit } = on.pose(task);
        assert.equal(unfit?.why, target === drive(map).routes ? "already-done" : first ? undefined : "out-of-reach");
        if (!posing) continue;
        assert.equal(posing.added.length, first.spots.length);
        assert.equal(drive(withWalls(map, posing.added)).routes, target);
        for (const { spots, left } of tries.slice(0, 40))
          assert.deepEqual(
            on.mark(task, { spots }).reason,
            left === target ? undefined : { why: "routes", found: left },
          );
      }
    }
  });

  test("finds a table's first wrong entry, and what it says of it adds up", () => {
    const task = { kind: "table" };
    const tables = [
      ...cities(12).flatMap((text) => [
        [stage("city", text, { algorithm: "table" }), drive(readCity(text)).arriving.flat(), readCity(text)],
        [stage("city", text, { algorithm: "table-outgoing" }), drive(readCity(text)).leaving.flat(), readCity(text)],
      ]),
      ...ladders(6).map((ladder) => [
        stage("ladder", ladderText(ladder)),
        slotsOf({ ...ladder, lines: ladder.lines + 1 }).map(({ row, column }) => [
          lineAfter(ladder.rungs, column, row),
        ]),
        ladder,
      ]),
    ];
    const seen = new Set();
    for (const [on, table, puzzle] of tables) {
      const { posing } = on.pose(task);
      assert.deepEqual(posing.model, { table });
      assert.ok(isRight(on.mark(task, { table })));
      for (const [at, { spot, given, entries }] of posing.table.cells.entries()) {
        for (const entry of given ? [] : entries.keys()) {
          const spoilt = table.map((cell, index) =>
            cell.map((value, way) => (index > at ? null : index === at && way === entry ? value + 1 : value)),
          );
          const { derivation, ...reason } = on.mark(task, { table: spoilt }).reason;
          const expected = table[at][entry];
          assert.deepEqual(
            [reason.spot, reason.entry, reason.expected, reason.found],
            [spot, entry, expected, expected + 1],
          );
          const [row, column] = [spot.row - 1 + entry, spot.column - entry];
          const holds = {
            walk: () => derivation.from === lineAfter(puzzle.rungs, spot.column, spot.row - 1),
            edge: () => puzzle[row]?.[column] === undefined,
            wall: () => puzzle[row][column] === 1,
            straight: () => puzzle[row][column] === 2,
            both: () => puzzle[row][column] === 0 && derivation.down + derivation.right === expected,
            sum: () => puzzle[spot.row][spot.column] === 0 && derivation.above + derivation.left === expected,
            through: () => puzzle[spot.row][spot.column] === 2,
          };
          assert.ok(holds[derivation.by](), JSON.stringify([puzzle, spot, derivation]));
          seen.add(derivation.by);
        }
      }
    }
    assert.equal(seen.size, 7);
  });

  test("holds a prediction to the next step, and a count to the whole run", () => {
    const { arriving, routes } = drive(readCity(TOWN));
    // Steps 0 to 7 fill the edges, and step 13 is cell (2, 2).
    const [on, counts, [down, right]] = [
      stage("city", TOWN, {}, "12"),
      { kind: "predict", ask: "counts" },
      arriving[2][2],
    ];
    const verdicts = [[down, right], [down, right + 1], [down, null], [null, null], [down]].map(
      (numbers) => on.mark(counts, { numbers }).verdict,
    );
    assert.deepEqual(verdicts, ["right", "wrong", "wrong", "blank", "damaged"]);
    assert.ok(isRight(on.mark({ ...counts, only: "right" }, { numbers: [right] })));
    const feeders = [
      { row: 2, column: 1 },
      { row: 1, column: 2 },
    ];
    assert.ok(isRight(on.mark({ kind: "predict", ask: "feeds" }, { spots: feeders })));
    assert.ok(!isRight(on.mark({ kind: "predict", ask: "feeds" }, { spots: feeders.slice(1) })));

    const dfs = stage("city", TOWN, { algorithm: "dfs" });
    const visits = arriving.flat(2).reduce((sum, count) => sum + count);
    for (const [of, count] of [
      ["calls", visits],
      ["routes", routes],
      ["steps", 2 * visits + routes + 1],
    ])
      assert.deepEqual(dfs.pose({ kind: "answer", of }).posing.model, { numbers: [count] });
  });

  test("is not fooled by Clear, another size, or a changed puzzle", () => {
    const [on, home] = [stage("ladder", "3 3 4\n1 1\n3 2\n4 2\n"), { kind: "draw", answer: 0 }];
    for (const puzzle of ["3 0 4\n", "3 2 4\n3 2\n4 2\n", "3 4 5\n1 1\n3 2\n4 2\n5 1\n"]) {
      assert.equal(fewestRungs(readLadder(puzzle)), 0);
      assert.deepEqual(on.mark(home, { puzzle }), { verdict: "wrong", reason: { why: "altered" } });
    }
    assert.ok(isRight(on.mark(home, { puzzle: "3 4 4\n1 1\n2 1\n3 2\n4 2\n" })));
    const town = stage("city", TOWN);
    assert.equal(town.mark({ kind: "draw", answer: 1 }, { puzzle: "1 1\n0\n" }).reason.why, "altered");
    for (const spot of [
      { row: 0, column: 0 },
      { row: 3, column: 4 },
      { row: 1, column: 3 },
      { row: 9, column: 0 },
    ])
      assert.deepEqual(town.mark({ kind: "routes", target: 0 }, { spots: [spot] }).reason, { why: "forbidden", spot });
    const [empty, rung] = [stage("ladder", "3 0 2\n"), { kind: "add-rung", slot: { row: 2, column: 1 } }];
    assert.deepEqual(
      ["3 1 2\n2 1\n", "3 2 2\n1 1\n2 1\n", "3 1 2\n1 1\n"].map((puzzle) => isRight(empty.mark(rung, { puzzle }))),
      [true, false, false],
    );
  });

  test("takes a counterexample only where the mistake is wrong", () => {
    const [on, task] = [stage("ladder", "3 0 3\n"), { kind: "break", mistake: "skips-first-slot" }];
    const seen = new Set();
    for (const ladder of [...ladders(40), readLadder("2 1 2\n2 1\n")].filter(({ rungs }) => rungs.length > 0)) {
      const without = [0, 1, 2, 3].find((count) =>
        [...choices(slotsOf(ladder).slice(1), count)].some((added) => repairs(ladder, added)),
      );
      const [says, answer] = [without ?? -1, fewestRungs(ladder)];
      const { verdict, reason } = on.mark(task, { puzzle: ladderText(ladder) });
      assert.deepEqual(
        [verdict, reason],
        says === answer ? ["wrong", { why: "agrees", answer }] : ["right", { why: "breaks", says, answer }],
      );
      seen.add(verdict);
    }
    assert.equal(seen.size, 2);
    assert.equal(on.mark(task, { puzzle: "32 1 200\n1 1\n" }).reason.why, "too-large");
  });

  test("finds every offered task's model right, and no damaged answer", () => {
    const far = { row: 2 ** 32 - 1, column: 2 ** 32 - 1 };
    const damaged = [
      ...[
        null,
        7,
        "yes",
        [],
        {},
        { yes: 1 },
        { numbers: [1.5] },
        { numbers: [1e300] },
        { numbers: [] },
        { table: [[]] },
      ],
      ...[[far], [{ row: 0, column: 0 }], [{ row: -1 }], Array(2).fill({ row: 2, column: 1 })].map((spots) => ({
        spots: [...spots, far],
      })),
      ...["", "2000 2000", "\ud800", "9".repeat(30_000)].flatMap((text) => [{ puzzle: text }, { position: text }]),
    ];
    const asked = new Set();
    const runs = [
      ...["backtracking", "combinations", "cycles"].map((algorithm) => ["ladder", "4 2 4\n1 1\n2 2\n", algorithm]),
      ...["table", "table-outgoing", "recursion", "memo", "dfs"].map((algorithm) => ["city", TOWN, algorithm]),
    ];
    for (const [kind, text, algorithm] of runs) {
      for (const step of [...Array(40).keys(), "9".repeat(3999)]) {
        const on = stage(kind, text, { algorithm }, String(step));
        for (const task of [...on.offer().tasks, { kind: "reach", tag: "done" }]) {
          const { posing } = step === 0 || task.kind === "predict" ? on.pose(task) : {};
          if (!posing?.model) continue;
          assert.ok(isRight(on.mark(task, posing.model)), JSON.stringify([algorithm, step, task]));
          if (!asked.has(task.ask ?? task.kind))
            for (const answer of damaged) assert.match(on.mark(task, answer).verdict, /^(wrong|damaged)$/);
          asked.add(task.ask ?? task.kind);
        }
      }
    }
    // The quiz's thirteen questions, and six other kinds.
    assert.equal(asked.size, 19);
  });

  test("sets a city's drawing just when three walls on free cells do it, and its key is right", () => {
    const seen = new Set();
    for (const text of ["1 3\n0 2 0\n", "3 3\n0 2 0\n2 2 0\n0 0 0\n", "3 4\n0 2 2 0\n2 0 2 2\n0 2 2 0\n", TOWN]) {
      const [on, map] = [stage("city", text), readCity(text)];
      const free = cellsOf(map)
        .slice(1, -1)
        .filter(({ row, column }) => map[row][column] === 0);
      const ways = [1, 2, 3].flatMap((count) => [...choices(free, count)]);
      const reached = new Set(ways.map((walls) => drive(withWalls(map, walls)).routes));
      for (let answer = 0; answer < drive(map).routes; answer++) {
        const task = { kind: "draw", answer };
        const { posing, unfit } = on.pose(task);
        const outcome = unfit?.why ?? on.mark(task, posing.model).verdict;
        assert.equal(outcome, reached.has(answer) ? "right" : "out-of-reach", `${answer} on ${text}`);
        seen.add(outcome);
      }
    }
    assert.equal(seen.size, 2);
  });

  test("finds right the key of every drawing that can be set on a ladder", () => {
    const [on, ladder] = [stage("ladder", SMALL), readLadder(SMALL)];
    const tasks = [
      ...[-1, 0, 1, 2, 3].map((answer) => ({ kind: "draw", answer })),
      ...slotsOf(ladder).map((slot) => ({ kind: "add-rung", slot })),
    ];
    const set = tasks.filter((task) => on.pose(task).posing);
    assert.equal(new Set(set.map(({ kind }) => kind)).size, 2);
    for (const task of set) {
      const { model } = on.pose(task).posing;
      const drawn = readLadder(model.puzzle);
      assert.ok(isLegal(drawn.rungs) && isRight(on.mark(task, model)), JSON.stringify(task));
      if (task.kind === "draw") assert.equal(fewestRungs(drawn), task.answer);
    }
  });

  test("says why a task cannot be set", () => {
    const [ladder, city] = [stage("ladder", SMALL), stage("city", cityText(40, 40), { algorithm: "dfs" })];
    for (const [on, task, why] of [
      [ladder, { kind: "routes", target: 1 }, "other-puzzle"],
      [ladder, { kind: "predict", ask: "counts" }, "no-such-question"],
      [ladder, { kind: "answer", of: "hits" }, "no-such-count"],
      [ladder, { kind: "break", mistake: "restarts-each-level" }, "only-slow"],
      [ladder, { kind: "break", mistake: "fills-past-wall" }, "no-such-mistake"],
      [ladder, { kind: "add-rung", slot: { row: 1, column: 2 } }, "slot-not-free"],
      [ladder, { kind: "add-rung", slot: { row: 0, column: 0 } }, "slot-not-free"],
      [ladder, { kind: "reach", tag: "hit" }, "no-such-line"],
      [stage("city", "1 1\n0\n"), { kind: "break", mistake: "counts-start-twice" }, "already-done"],
      [city, { kind: "table" }, "too-large"],
      [city, { kind: "answer", of: "calls" }, "count-too-large"],
    ]) {
      assert.equal(on.pose(task).unfit?.why, why);
      assert.equal(on.mark(task, { numbers: [1] }).verdict, "void");
    }
  });
});

describe("a variant", () => {
  const seeds = [...Array(30).keys()];
  const distinct = (variants) => new Set(variants.map((variant) => JSON.stringify(variant))).size;

  test("of a ladder has its size, its number of rungs and its answer", () => {
    for (const text of [SMALL, "5 3 5\n1 1\n2 2\n2 4\n", "5 4 4\n1 1\n1 3\n2 2\n2 4\n"]) {
      const variants = seeds.map((seed) => stage("ladder", text).variant({ kind: "answer" }, seed));
      assert.ok(distinct(variants) >= 22, `${distinct(variants)} of ${text}`);
      for (const own of variants) {
        assert.notEqual(own.text, text);
        assert.equal(own.text.split("\n")[0], text.split("\n")[0]);
        assert.equal(fewestRungs(readLadder(own.text)), fewestRungs(readLadder(text)));
      }
    }
  });

  test("of a city has its walls and signs, about as many routes, and a task that can be done", () => {
    const map = readCity(TOWN);
    for (const [task, position] of [
      [{ kind: "table" }, "0"],
      [{ kind: "routes", target: 3 }, "0"],
      [{ kind: "predict", ask: "counts" }, "12"],
    ]) {
      const on = stage("city", TOWN, {}, position);
      const variants = seeds.map((seed) => on.variant(task, seed));
      assert.ok(distinct(variants) >= 28);
      for (const own of variants) {
        const drawn = readCity(own.text);
        assert.deepEqual([drawn.length, drawn.flat().sort(), own.position], [map.length, map.flat().sort(), position]);
        assert.ok(Math.abs(Math.log2(drive(drawn).routes / drive(map).routes)) <= 1);
        const { posing } = stage("city", own.text, {}, position).pose(own.task);
        assert.equal(posing.added.length, on.pose(task).posing.added.length);
        if (task.kind === "predict") assert.equal(drawn[2][2], 2);
      }
    }
  });

  test("asks the same question near the same step, and stays at the end of a finished run", () => {
    const task = { kind: "predict", ask: "next-slot" };
    const step = seeds.find((at) => at > 10 && stage("ladder", SMALL, {}, String(at)).pose(task).posing);
    for (const seed of seeds) {
      const own = stage("ladder", SMALL, {}, String(step)).variant(task, seed);
      const board = new wasm.BoardHandle(stage("ladder", own.text).doc);
      board.load(stage("ladder", own.text).doc, "algorithm", "0");
      assert.equal(board.steps(own.position, 2)[1].kind, "place");
      assert.ok(Math.abs(own.position - step) <= 40);
      const ended = stage("ladder", SMALL, {}, "9".repeat(3999)).variant({ kind: "repair" }, seed);
      assert.equal(board.load(stage("ladder", ended.text).doc, "algorithm", "end").frame.position, ended.position);
    }
  });

  test("is absent where no other puzzle is like the one given", () => {
    assert.equal(stage("city", cityText(4, 4)).variant({ kind: "table" }, 1), undefined);
    assert.equal(stage("ladder", "4 0 4\n").variant({ kind: "answer" }, 1), undefined);
    assert.equal(stage("ladder", SMALL).variant({ kind: "program" }, 1), undefined);
  });

  const samples = JSON.parse(readFileSync(new URL("../data/format-1/variants.json", import.meta.url), "utf8"));

  test("is what docs/formats.md describes", () => {
    const map = readCity(TOWN);
    for (const seed of [0, 1, 2 ** 32 - 1]) {
      const below = mulberry(seed);
      let cells = map.flat();
      const rowsOf = (flat) => map.map((line, row) => flat.slice(row * line.length, (row + 1) * line.length));
      for (let nudge = 0; nudge < 200; nudge++) {
        const marked = [...cells.keys()].filter((at) => cells[at] !== 0);
        const [from, to] = [marked[below(marked.length)], 1 + below(cells.length - 2)];
        const swapped = cells.with(from, cells[to]).with(to, cells[from]);
        if (Math.abs(Math.log2(drive(rowsOf(swapped)).routes / drive(map).routes)) <= 1) cells = swapped;
      }
      assert.deepEqual(readCity(stage("city", TOWN).variant({ kind: "answer" }, seed).text), rowsOf(cells));
    }
  });

  test("is the same in every release", () => {
    assert.ok(samples.length > 20);
    for (const { kind, text, options, position, task, seed, variant } of samples)
      assert.deepEqual(stage(kind, text, options, position).variant(task, seed) ?? null, variant);
  });
});
