// Every text of the page exists in English and in Korean.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runnerImport } from "vite";
import { sourcesIn } from "../../tools/lib/layers.js";
import { root } from "./support.js";

const HANGUL = /\p{Script=Hangul}/u;
/** It names the language that it switches to. */
const IN_THE_OTHER_LANGUAGE = "otherLanguage";

async function load(path, plugins = []) {
  const config = { configFile: false, logLevel: "silent", root, plugins };
  return (await runnerImport(join(root, path), config)).module;
}

/** The places where two trees of messages do not match. */
function faults(en, ko, path) {
  if (en === undefined || ko === undefined) return [`${path} is missing in ${en === undefined ? "English" : "Korean"}`];
  if (typeof en !== typeof ko) return [`${path} is a ${typeof en} in English and a ${typeof ko} in Korean`];
  if (typeof en === "object")
    return Object.keys({ ...en, ...ko }).flatMap((key) => faults(en[key], ko[key], `${path}.${key}`));
  if (!en || !ko) return [`${path} is empty`];
  const isWords = typeof en === "string" && /[a-z]+ [a-z]+|^[A-Za-z][a-z]+$/.test(en);
  const untranslated = (isWords && !HANGUL.test(ko)) || (typeof en === "string" && HANGUL.test(en));
  return untranslated && !path.endsWith(IN_THE_OTHER_LANGUAGE) ? [`${path} is not translated`] : [];
}

test("a missing, empty or untranslated message is noticed", () => {
  const en = { group: { a: "Open", b: "Close", c: "Save" } };
  assert.deepEqual(faults(en, { group: { b: "Close", c: "", d: "열기" } }, "t"), [
    "t.group.a is missing in Korean",
    "t.group.b is not translated",
    "t.group.c is empty",
    "t.group.d is missing in English",
  ]);
});

test("every catalogue has each message in both languages", async () => {
  const paths = ["www", "js/lib", "js/runtimes"].flatMap((folder) =>
    [...sourcesIn(join(root, folder))]
      .filter(([path, text]) => /\bcatalogue[<(]/.test(text) && path !== "words/catalogue.ts")
      .map(([path]) => `${folder}/${path}`),
  );
  // Each catalogue is noted as it is made, whether or not its module exports it.
  const standIns = {
    "/words/catalogue.ts":
      "export const made = []; export const catalogue = (en, ko) => made[made.push({ en, ko }) - 1];",
    "/every-catalogue.js": `${paths.map((path) => `import "/${path}";`).join("")} export { made } from "/js/lib/words/catalogue.ts";`,
  };
  const plugin = {
    name: "stand-ins",
    enforce: "pre",
    resolveId: (id) => (id.endsWith(".css") ? "\0nothing" : id.endsWith("/every-catalogue.js") ? id : undefined),
    load: (id) => (id === "\0nothing" ? "" : Object.entries(standIns).find(([end]) => id.endsWith(end))?.[1]),
  };
  const { made } = await load("every-catalogue.js", [plugin]);
  assert.ok(paths.length > 30 && made.length >= paths.length);
  assert.deepEqual(
    made.flatMap(({ en, ko }) => faults(en, ko, (JSON.stringify(en) ?? String(en)).slice(0, 40))),
    [],
  );
});

test("every lesson is in both languages, with the same figures", async () => {
  const used = (text) => text.match(/\{\w+\}/g)?.sort();
  for (const kind of ["ladder", "city"]) {
    const lessons = (await load(`www/features/${kind}/lessons.ts`))[`${kind}Lessons`];
    assert.ok(lessons.length >= 5);
    for (const { id, title, pages } of lessons) {
      assert.deepEqual(faults(title.en, title.ko, id), []);
      for (const [at, { text }] of pages.entries()) {
        assert.deepEqual(faults(text.en, text.ko, `${id}, page ${at + 1}`), []);
        assert.deepEqual(used(text.ko), used(text.en));
      }
    }
  }
});

test("every mistake in the gallery is explained in both languages", async () => {
  const { MISTAKES } = await load("js/lib/mistakes.ts");
  const { init } = await import("../../dist/lib/node.js");
  const { mistakes } = await import("../../dist/lib/wasm/stepladder.js");
  await init();
  const ids = [...mistakes("ladder"), ...mistakes("city")].map(({ id }) => id);
  assert.deepEqual(Object.keys(MISTAKES).sort(), ids.sort());
  for (const [id, { en, ko }] of Object.entries(MISTAKES)) assert.deepEqual(faults(en, ko, id), []);
});
