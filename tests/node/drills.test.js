// The stages of the ladder's program, tried with right and wrong functions that share no code with ours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "stepladder";
import { JudgeSession } from "../../dist/lib/wasm/stepladder.js";

await init();

function functionsOn(text, slip) {
  const [n, , h, ...numbers] = text.trim().split(/\s+/).map(Number);
  const [given, rung] = [numbers.splice(-2), Array.from({ length: h + 1 }, () => Array(n + 1).fill(0))];
  for (let at = 0; at < numbers.length; at += 2) rung[numbers[at]][numbers[at + 1]] = 1;
  const tokens = Array.from({ length: n }, (_, at) => at + 1);
  const follow = (token) =>
    rung
      .slice(1, slip === "stops a row early" ? -1 : undefined)
      .reduce((line, row) => line + row[line] - row[line - 1], token);
  const allHome = () =>
    slip === "counts even gaps"
      ? tokens.every((gap) => rung.filter((row) => row[gap]).length % 2 === 0)
      : tokens.slice(0, slip === "tests the first token alone" ? 1 : n).every((token) => follow(token) === token);
  const isFree = (row, gap) =>
    !(rung[row][gap] || rung[row][gap - 1] || (slip !== "looks left only" && rung[row][gap + 1]));
  function search(start, left) {
    if (left === 0) return allHome();
    for (let slot = slip === "ignores start" ? 0 : start; slot < h * (n - 1); slot++) {
      const [row, gap] = [Math.floor(slot / (n - 1)) + 1, (slot % (n - 1)) + 1];
      if (!isFree(row, gap) || (slip === "skips the first slot" && slot === 0)) continue;
      rung[row][gap] = 1;
      if (search(slip === "goes on from the next row" ? row * (n - 1) : slot + 1, left - 1)) return true;
      rung[row][gap] = 0;
    }
    return false;
  }
  const leadsItsCycle = (token, at = follow(token)) => at === token || (at > token && leadsItsCycle(token, follow(at)));
  const isCounted = (token) =>
    leadsItsCycle(token) && (slip !== "leaves out tokens at home" || follow(token) !== token);
  return {
    follow: () => follow(...given),
    "all-home": allHome,
    "is-free": () => isFree(...given),
    "one-rung": () => search(0, 1),
    search: () => search(...given),
    "rungs-needed": () => n - tokens.filter(isCounted).length,
  };
}

function verdictOf(name, slip) {
  const session = JudgeSession.ofFunction("ladder", name, 1);
  for (let job = session.next(); job; job = session.next())
    session.reply({
      ending: "exit",
      stdout: `${Number(functionsOn(job.input, slip)[name]())}`,
      ms: 0,
      notes: [],
      faults: [],
    });
  return session.report().verdict;
}

for (const [name, slips] of Object.entries({
  follow: ["stops a row early"],
  "all-home": ["counts even gaps", "tests the first token alone"],
  "is-free": ["looks left only"],
  "one-rung": ["skips the first slot"],
  search: ["skips the first slot", "ignores start", "goes on from the next row"],
  "rungs-needed": ["leaves out tokens at home"],
})) {
  test(`${name} passes, unless it ${slips.join(", or ")}`, () => {
    assert.equal(verdictOf(name), "pass");
    for (const slip of slips) assert.equal(verdictOf(name, slip), "wrong-answer", slip);
  });
}
