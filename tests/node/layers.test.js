import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { layerFaults, sourcesIn } from "../../scripts/lib/layers.js";
import { root } from "./support.js";

const faultsOf = (sources) => layerFaults(new Map(Object.entries(sources)));

test("the page keeps to its layers", () => {
  const sources = sourcesIn(join(root, "www"));
  assert.ok(sources.size > 50);
  assert.deepEqual(layerFaults(sources), []);
});

test("each kind of fault is noticed", () => {
  assert.deepEqual(faultsOf({ "model/a.ts": 'import type { B } from "../ui/b.ts";' }), [
    "model/a.ts imports ui/b.ts, above it",
  ]);
  assert.deepEqual(faultsOf({ "ui/a.ts": 'import "./b.ts";', "ui/b.ts": 'await import("./a.ts")' }), [
    "a circle: ui/a.ts → ui/b.ts → ui/a.ts",
  ]);
  assert.deepEqual(faultsOf({ "features/a/x.ts": 'import "../b/y.ts";', "features/b/z.ts": 'import "../a/w.ts";' }), [
    "a circle: features/a → features/b → features/a",
  ]);
  assert.deepEqual(
    faultsOf({ "features/a/x.ts": 'import "../b/y.ts";', "features/b/y.ts": "const b: PuzzlePart = {" }),
    ["features/a imports the puzzle features/b"],
  );
  assert.deepEqual(faultsOf({ "a.ts": "", "ui/b.ts": "export const open = signal(false);" }), [
    "a.ts is in no layer",
    "ui/b.ts keeps state at the top of a module",
  ]);
});
