// From source to sentence, on the real runtimes. `cargo test debug` holds the diagnosis itself to many more programs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findingSentence, programSentence } from "../../dist/lib/findings.js";
import { init } from "../../dist/lib/node.js";
import { BoardHandle, DebugSession } from "../../dist/lib/wasm/stepladder.js";
import { drive, prepare } from "../../dist/runtimes/debug.js";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";

await init();

// A compile takes seconds, so only each file's first fault is tried, unless LEARNER names the file.
const FILES = ["ladder/keeps-minimum.py", "city/leaving-padded.py", "cpp/ladder-fixed.cpp", "cpp/city-fixed.cpp"];
const chosen = process.env.LEARNER?.split(",");
const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;

async function debug(context, kind, language, source) {
  const runtime = nodeRuntime(language);
  context.after(() => runtime.cancel());
  const { errors, shape } = await prepare(runtime, kind, source);
  assert.deepEqual(errors, []);
  const session = new DebugSession(kind, 1, shape, []);
  await drive(session, runtime);
  return session;
}

for (const file of chosen ?? FILES) {
  const text = readFileSync(new URL(`../data/learners/${file}`, import.meta.url), "utf8");
  const [right, notes] = text.split(/^(?:\/\/)?#: /m);
  const [arrays, ...faults] = notes.trim().split(/\n(?:\/\/)?#! /);
  const [kind, language] = [file.match(/ladder|city/)[0], file.endsWith(".py") ? "python" : "cpp"];

  for (const fault of chosen ? faults : faults.slice(0, 1)) {
    test(`${file}: ${fault}`, async (context) => {
      const [before, after, expected, mark] = fault.replaceAll("\\n", "\n").split(" | ");
      const source = right.replace(before, after);
      const session = await debug(context, kind, language, source);
      const { finding, arrays: drawn } = session.report();
      const seen = JSON.stringify({ drawn, finding });
      assert.ok(
        arrays.split(" ").every((name) => drawn.includes(name)),
        seen,
      );
      assert.equal(finding?.kind, expected, seen);
      if (mark !== "*") assert.equal(finding.line, mark ? lineOf(source, mark) : lineOf(right, before), seen);

      const board = new BoardHandle({ kind: "city", puzzle: Uint8Array.of(1, 0, 1, 0, 0), options: {} });
      const { parting } = board.loadRecording(session, source, language, "0");
      const { step } = board.seek(parting, false);
      for (const words of ["en", "ko"]) {
        assert.equal(programSentence(step, words), findingSentence(finding, words));
        assert.doesNotMatch(findingSentence(finding, words), /undefined|null|\[object/);
      }
      assert.equal(board.code(language).line, step.line);
    });
  }
}
