import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { crateFaults, layerFaults, scriptFaults, sourcesIn } from "../../tools/lib/layers.js";
import { styleFaults } from "../../tools/lib/styles.js";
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

test("each part of the page loads the sheets that style it", () => {
  assert.deepEqual(styleFaults(sourcesIn(join(root, "www")), "app/main.tsx"), []);
  const sources = {
    "main.tsx": 'import("./a.tsx"); import("./b.tsx");',
    "a.tsx": 'import "./a.css";\n<p class="lit own" />',
    "b.tsx": '<p class={on ? "lit" : "dark"} />',
    "a.css": ".lit, .own .dark { color: red; }",
  };
  assert.deepEqual(styleFaults(new Map(Object.entries(sources)), "main.tsx"), [
    "b.tsx uses .lit of a.css, which it does not load",
  ]);
});

test("the library, the runtimes and the command keep to their layers", () => {
  const sources = sourcesIn(join(root, "js"));
  assert.ok(sources.size > 50);
  assert.deepEqual(scriptFaults(sources), []);
  const faulty = {
    "lib/a.ts": 'import "../cli/b.ts"; import "../../www/c.ts";',
    "runtimes/d.ts": 'import type { E } from "./e.ts";',
    "runtimes/e.ts": 'import "./d.ts"; import "../lib/a.ts";',
  };
  assert.deepEqual(scriptFaults(new Map(Object.entries(faulty))), [
    "lib/a.ts imports cli/b.ts, above it",
    "lib/a.ts imports ../www/c.ts, above it",
    "a circle: runtimes/d.ts → runtimes/e.ts → runtimes/d.ts",
  ]);
});

test("the crate keeps to its layers", () => {
  const sources = sourcesIn(join(root, "src"));
  assert.ok(sources.size > 50);
  assert.deepEqual(crateFaults(sources), []);
});

test("each kind of fault in the crate is noticed", () => {
  const faults = (sources) => crateFaults(new Map(Object.entries(sources)));
  assert.deepEqual(faults({ "engine/run/mod.rs": "use crate::city::City;" }), ["engine/run uses puzzles/city"]);
  assert.deepEqual(faults({ "puzzles/ladder/a.rs": "use crate::city::City;" }), ["puzzles/ladder uses puzzles/city"]);
  assert.deepEqual(faults({ "teaching/a.rs": "use crate::programs::b::B;" }), ["teaching/a uses programs/b"]);
  assert.deepEqual(faults({ "engine/a.rs": "use crate::engine::b::B;", "engine/b/c.rs": "use crate::engine::a::A;" }), [
    "a circle: engine/a → engine/b → engine/a",
  ]);
});
