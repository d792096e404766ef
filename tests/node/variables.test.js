// The variables beside the lit line are those that the line itself could read.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runnerImport } from "vite";
import { root } from "./support.js";

const path = join(root, "www/features/code/variables.ts");
const { variablesAt } = (await runnerImport(path, { configFile: false, logLevel: "silent", root })).module;

const source = `def solution(n):
    def search(i):
        for j in range(i, n): search(k)
    def caller(k):
        search(0)
`;
const frame = (name, values) => ({ name, variables: Object.entries(values).map(([name, value]) => ({ name, value })) });

test("a Python call sees the function written around it, and none of its callers", () => {
  const stack = [
    frame("solution", { n: "4" }),
    frame("caller", { k: "7" }),
    frame("search", { i: "0", j: "3" }),
    frame("search", { i: "5" }),
  ];
  const code = { line: 3, stack, globals: [{ name: "n", value: "9" }] };
  assert.deepEqual(variablesAt(code, { source, language: "python" }), frame("", { i: "5", n: "4" }).variables);
});
