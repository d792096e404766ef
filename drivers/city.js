// Reads a city from standard input, and prints what your solution() returns.
//
//   stepladder check city -- node city.js solution.js
//
// It uses neither `import` nor `require` at the top, so that it runs wherever it is copied to.
async function main(file) {
  const { readFileSync } = await import("node:fs");
  const { createRequire } = await import("node:module");
  const { resolve } = await import("node:path");
  const { pathToFileURL } = await import("node:url");
  const { compileFunction } = await import("node:vm");

  // The contest ignores what a solution prints.
  const answer = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);

  const source = readFileSync(file, "utf8");
  let solution;
  if (/^export\s/m.test(source)) {
    const exported = await import(pathToFileURL(file).href);
    solution = exported.solution ?? exported.default;
  } else {
    const body = `${source}\n;return typeof solution === "function" ? solution : module.exports.solution;`;
    const load = compileFunction(body, ["require", "module", "exports"], { filename: file });
    const module = { exports: {} };
    solution = load(createRequire(resolve(file)), module, module.exports);
  }
  if (typeof solution !== "function") fail(`${file} has no function solution(m, n, cityMap).`);

  const [m, n, ...cells] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  const cityMap = Array.from({ length: m }, (_, row) => cells.slice(row * n, (row + 1) * n));
  answer(`${solution(m, n, cityMap)}\n`);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.argv.length !== 3) fail("Usage: node city.js solution.js < map.txt");
main(process.argv[2]);
