// Debris is put into real programs, and must come out again. A program that a judge accepts must be left alone.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { readProgram } from "../../dist/cli/debug/examine.js";
import { readFolder } from "../../dist/cli/grade/folder.js";
import { languageOfSource } from "../../dist/lib/wasm/stepladder.js";
import { cleanSource, languageUnderDebris, tidySource } from "../../dist/runtimes/debris.js";
import { sourceIn } from "../../dist/runtimes/notebook.js";
import { languageOfFile } from "../../dist/runtimes/source.js";
import { LISTINGS, listingText } from "./listings-support.js";
import { root, run, temporaryFolder } from "./support.js";

const FILES = readdirSync(join(root, "tests/data"), { recursive: true })
  .filter((name) => languageOfFile(name) && !name.startsWith("verdicts"))
  .sort();
const PROGRAMS = [
  ...FILES.map((name) => [name, readFileSync(join(root, "tests/data", name), "utf8")]),
  ...LISTINGS.map(([kind, name]) => [name, listingText(kind, name)]),
].map(([name, source]) => ({ name, source, language: languageOfFile(name) }));

/** They have zero-width spaces, which javac and python3 refuse. Each has the line of its first. */
const FROM_A_BLOG = { "city_objects.java": 2, "city_total.py": 4 };

/** Each only looks as if it had debris. */
const ACCEPTED = {
  python: [
    'print("“a” ‘b’ \u00a0\u200b")  # “c”\u00a0it’s\n',
    '"""\n```python\n%%time\n!pip\n>>> f()\n```\n"""\nprint(1)\n',
    "x = (7\n%time\n!= 2) if 0 else 1\nx = x \\\n    %time if 0 else 1\nprint(x)\n",
    "table = '''\n1 1\n2 2\n3 3\n'''\nprint(table)\n",
    "    # indented\nif True:\n    print('\\'“', r'\\'’', f'{1}“')\n",
    "cs = 1\nprint(cs)\ncs\n",
    "print(1)\nexit()\nCopy\n",
    "x = 'a\\\n“b”'\nprint(x)\n",
  ],
  cpp: [
    "    #include <cstdio>\n    int main() {\n        return 1\n%2\n!= 1;\n    }\n",
    'auto s = R"x(\n```\n“a”)"\u00a0\n)x";\nint main() {}\n',
    "int n = 1'000; /* ’\n```\n\u00a0*/ char c = '\"'; // “a” \\\n“b”\nint main() {}\n",
    "#if 0\n```\n#endif\nint main() {}\n",
  ],
  java: ['  class A {\n  String s = """\n```\n“a”\u00a0\n""";\n  int n\u200b = \'’\'; // “\n  }\n'],
};

function assertLeftAlone(source, language, name = source) {
  for (const saved of [source, `\ufeff${source.replaceAll("\n", "\r\n")}`]) {
    assert.deepEqual(cleanSource(saved, language), { code: source, notes: [] }, name);
    assert.deepEqual(tidySource(saved, { language }), { code: source, removed: [] }, name);
  }
}

test("a program that a judge accepts is neither changed nor noted", () => {
  assert.ok(PROGRAMS.length > 100);
  for (const { source, language, name } of PROGRAMS)
    if (FROM_A_BLOG[basename(name)])
      assert.deepEqual(cleanSource(source, language).notes, [
        { kind: "invisible-characters", line: FROM_A_BLOG[basename(name)] },
      ]);
    else assertLeftAlone(source, language, name);
  for (const [language, sources] of Object.entries(ACCEPTED))
    for (const source of sources) assertLeftAlone(source, language);
  assertLeftAlone('print(f"{ord("“")}")\n', "python");
});

test("python3 and g++ do accept those that only look as if they had debris", async (context) => {
  const commands = { python: ["python3", ["-"]], cpp: ["g++", ["-fsyntax-only", "-xc++", "-"]] };
  for (const [language, command] of Object.entries(commands)) {
    for (const source of ACCEPTED[language]) {
      const result = await run(...command, source).catch(() => undefined);
      if (!result) return context.skip(`no ${command[0]}`);
      assert.equal(result.status, 0, source + result.stderr);
    }
  }
});

test("a gutter that Python would run is judged as it stands, and goes only in an editor", () => {
  const [source, language] = ["1\n2\nif True:\n    print(1)\n", "python"];
  assert.deepEqual(cleanSource(source, language), { code: source, notes: [] });
  assert.equal(tidySource(source, { language }).code, "if True:\n    print(1)\n");
});

function picker(seed) {
  let state = seed;
  return (...choices) => {
    state = (state * 48271) % 2147483647;
    return choices[(state >> 8) % choices.length];
  };
}

function numbered(lines, pick) {
  const [start, mark, gap] = [pick(1, 1, 1, 95), pick("", "", ".", ":", "|", " |"), pick(" ", "  ", "\t", "")];
  const [width, numbersBlanks] = [String(start + lines.length).length, pick(true, false)];
  const label = pick(
    (number) => number + mark,
    (number) => number.padStart(width + 1) + mark,
    (number) => number.padStart(width, "0") + mark,
    (number) => (number + mark).padEnd(gap === "\t" ? 0 : width + mark.length),
  );
  return lines.map((line, at) => (line || numbersBlanks ? (label(String(start + at)) + gap + line).trimEnd() : ""));
}

const withGutter = (lines, pick) =>
  pick(
    [...lines.map((_, at) => `${at + 1}`), ...lines],
    [lines.map((_, at) => at + 1).join(pick(" ", "")), ...lines],
    lines.flatMap((line, at) => [`${at + 1}`, line]),
  );

/** From the inside out. Each gives the lines as they were if it does not apply. */
const SOILS = {
  "notebook-magic": (lines, pick, language) =>
    language === "python" ? [pick("%%time", "%timeit f(1)", "!pip install numpy # it's ("), ...lines] : lines,
  "common-indent": (lines, pick, language) => {
    const indent = language === "python" ? pick("  ", "    ", "\t") : "";
    return lines.map((line) => line && indent + line);
  },
  "curly-quotes": (lines) => lines.map((line) => line.replace(/^([^"'#/*]*)"([\w %]+)"([^"']*)$/, "$1“$2”$3")),
  "line-numbers": (lines, pick) => pick(numbered, numbered, withGutter)(lines, pick),
  "highlighter-label": (lines, pick) =>
    pick([...lines, "Colored by Color Scripter", "cs"], [...lines, "Copy code"], ["java", "복사", ...lines]),
  "invisible-characters": (lines, pick) =>
    [...lines.map((line) => line.replaceAll(" ", "\u00a0"))].with(0, pick("\u200b", "\u2060") + lines[0]),
  "markdown-fence": (lines, pick, language) => [
    ...pick([], ["Here's my code. It doesn't use System.out or print(x):", ""]),
    pick("```", `\`\`\`${language}`),
    ...lines,
    "```",
    ...pick([], ["It’s “wrong” on:", "```", "3 1 2", "1 1", "```"]),
  ],
};

test("each kind of debris comes out again, alone or with others", () => {
  const pick = picker(20170805);
  for (const { name, language, source } of PROGRAMS.filter(({ source }) => languageOfSource(source))) {
    const [clean, kinds] = [source.trim().replace(/[ \t\u200b]+$/gm, ""), Object.keys(SOILS)];
    const mixes = [...kinds.map((kind) => [kind]), ...[1, 2, 3].map(() => kinds.filter(() => pick(true, false)))];
    for (const mix of mixes) {
      let lines = clean.split("\n");
      const put = mix.filter((kind) => {
        const before = lines.join("\n");
        lines = SOILS[kind](lines, pick, language);
        return lines.join("\n") !== before;
      });
      const soiled = lines.join(pick("\n", "\r\n"));
      const about = `${name}, ${put}:\n${soiled}`;
      const [{ code, removed }, judged] = [tidySource(soiled, { language }), cleanSource(soiled, language)];
      assert.equal(code, clean, about);
      // An indent goes with the numbers before it.
      const sure = (each) => each !== "common-indent" || !put.includes("line-numbers");
      assert.deepEqual(removed.filter(sure).sort(), put.filter(sure).sort(), about);
      assert.equal(languageUnderDebris(soiled), languageOfSource(clean), about);
      assert.equal(judged.code.split("\n").length, lines.length, about);
      const noted = judged.notes.map(({ kind }) => kind);
      const mayRun = (kind) => language === "python" && kind === "line-numbers";
      assert.ok(
        removed.every((kind) => noted.includes(kind) || mayRun(kind)),
        about,
      );
    }
  }
});

test("a note has the first line of its kind, and every line keeps its number", () => {
  const source = "My try:\n```py\n  %%time\n  x = 1\n  %time print(‘a', \"b”)\n  if x:\n    !ls\n```\n";
  assert.deepEqual(cleanSource(source, "python"), {
    code: "\n\n\nx = 1\nprint('a', \"b\")\nif x:\n  pass\n\n",
    notes: [
      { kind: "markdown-fence", line: 2 },
      { kind: "curly-quotes", line: 5 },
      { kind: "common-indent", line: 3 },
      { kind: "notebook-magic", line: 3 },
    ],
  });
});

test("rarer forms", () => {
  assert.equal(languageUnderDebris("1 void main() {\n2   IO.readln();\n3 }"), "java");
  const forms = [
    [">>> def f():\n...     return 1\n...\n>>> print(f())\n1", "def f():\n    return 1\n\nprint(f())"],
    ["import sys\n    if 1:\n        print(1)", "import sys\nif 1:\n    print(1)"],
    ["“””a\nb”””\nprint(“”)", '"""a\nb"""\nprint("")'],
    ["1\n2\nx = 1\nprint(x)\tcs", "x = 1\nprint(x)"],
    ["print(1)\n```", "print(1)"],
    ["x = 7\n    %mod\nprint(x)", "x = 7\n    %mod\nprint(x)"],
  ];
  for (const [source, code] of forms) assert.equal(tidySource(source, { language: "python" }).code, code);
  assert.equal(tidySource("%%writefile a.c\nint main() {}", { language: "c" }).code, "int main() {}");
  const fragment = tidySource("7     x = “a”\n8     y = 1", { language: "python", isFragment: true });
  assert.equal(fragment.code, '    x = "a"\n    y = 1');
});

// Work that grew with the square of the length would take minutes for each.
test("a long text of any one thing is cleaned", { timeout: 300_000 }, () => {
  const pieces = [" ", "1", "a", '"\\', "“", "/*", 'R"(', 'f"{', "`", "```\n\n\n\n", "solution(", "public class a "];
  for (const piece of pieces) {
    const source = `${piece.repeat((1 << 18) / piece.length)}:`;
    for (const language of ["python", "cpp"]) assert.ok(cleanSource(source, language).code.length <= source.length);
    languageOfSource(source);
  }
});

const cell = (source, more) => ({ cell_type: "code", source, ...more });
const notebook = (cells, language = "python") =>
  JSON.stringify({ cells, metadata: { kernelspec: { language } }, nbformat: 4 });

test("a notebook is its Python cells, whatever the size of its pictures", async (context) => {
  const folder = temporaryFolder(context);
  const text = notebook([
    cell(["print(0)"], { cell_type: "markdown" }),
    cell(["!pip install numpy"]),
    cell("%%writefile input.txt\n3 1 2"),
    cell(["%%time\n", "x = (7\n", "%time)"], { outputs: [{ data: { "image/png": "A".repeat(2 << 20) } }] }),
    cell(["  %time print(x)"]),
  ]);
  const program = { language: "python", source: "x = (7\n%time)\n\nprint(x)\n" };
  const files = {
    "a.ipynb": text,
    "b.ipynb": text.slice(0, 99),
    "c.ipynb": notebook([cell("x".repeat(2 << 20))]),
    "d.txt": text,
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  for (const name of ["a.ipynb", "d.txt"])
    assert.deepEqual(await readProgram("city", join(folder, name)), { kind: "city", ...program });
  await assert.rejects(readProgram("city", join(folder, "b.ipynb")), /b\.ipynb: The notebook is damaged/);
  const read = await readFolder(folder);
  assert.deepEqual(read.files[0], { name: "a.ipynb", ...program });
  assert.match(
    read.complaints.sort().join("\n"),
    /c\.ipynb: it is over the limit of 1 MB.*\nb\.ipynb: The notebook is damaged/,
  );
  for (const other of [notebook([]), notebook([cell("x <- 1")], "R")])
    assert.throws(() => sourceIn(other), /no cell of Python/);
  assert.equal(sourceIn('{"cells": [[0, 1]]}'), '{"cells": [[0, 1]]}');
});
