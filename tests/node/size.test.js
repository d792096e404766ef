import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

test("the site is at most 400 KB gzipped", (context) => {
  const site = fileURLToPath(new URL("../../dist/site", import.meta.url));
  const files = readdirSync(site, { recursive: true }).filter((name) => /\.(html|css|js|wasm)$/.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(files.some((name) => name.endsWith(".wasm")));
  assert.ok(bytes <= 400_000, `it is ${bytes} bytes`);
});
