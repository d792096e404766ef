// Asks the native g++ which headers bring in which names, and writes js/runtimes/cpp/libstdcxx.ts. Format it afterwards.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

/** The names that solutions use, by the header that should be included for them. */
const USED = {
  algorithm: `sort stable_sort reverse min max min_element max_element fill fill_n copy find count next_permutation
    prev_permutation lower_bound upper_bound binary_search unique`,
  array: "array",
  bitset: "bitset",
  cassert: "assert",
  climits: "INT_MAX INT_MIN LLONG_MAX",
  cmath: "sqrt pow",
  cstdio: "scanf printf puts getchar putchar freopen",
  cstdlib: "abs exit malloc calloc",
  cstring: "memset memcpy memcmp strlen strcmp strcpy",
  deque: "deque",
  functional: "function",
  iostream: "cin cout",
  map: "map",
  numeric: "accumulate iota",
  queue: "queue priority_queue",
  set: "set",
  stack: "stack",
  string: "string",
  tuple: "tuple tie make_tuple",
  unordered_map: "unordered_map",
  unordered_set: "unordered_set",
  utility: "pair make_pair swap",
  vector: "vector",
};
/** More names that learners give to their globals. */
const TAKEN = "visit list size data rank next prev left right end begin move search distance hash y0 y1 time index";

const HEADERS = `${Object.keys(USED).join(" ")} bits/stdc++.h cctype cstdint ctime iomanip limits list sstream fstream
  assert.h limits.h math.h memory.h stdbool.h stdio.h stdlib.h string.h time.h`.split(/\s+/);

const homes = Object.entries(USED).flatMap(([home, names]) => names.split(/\s+/).map((name) => [name, home]));
const names = [...homes.map(([name]) => name), ...TAKEN.split(" ")];

/** Three lines for each name: whether it is missing from `std`, from the global scope, and from the macros. */
const probes = names.flatMap((name) => [
  `namespace in_std_${name} { using std::${name}; }`,
  `namespace global_${name} { using ::${name}; }`,
  `static_assert(sizeof SPELT(${name}${name === "assert" ? "(0)" : ""}) != sizeof "${name}${name === "assert" ? "(0)" : ""}");`,
]);

/** @param {string} header */
function declaredBy(header) {
  const input = `#include <${header}>\n#define QUOTED(...) #__VA_ARGS__\n#define SPELT(x) QUOTED(x)\n#line 1 "probe"\n${probes.join("\n")}`;
  const flags = ["-std=gnu++17", "-O2", "-fsyntax-only", "-ftrack-macro-expansion=0", "-xc++", "-"];
  const { stderr } = spawnSync("g++", flags, { input, encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
  /** @param {number} probe */
  const passing = (probe) =>
    names.filter((_, at) => !new RegExp(`^probe:${3 * at + probe}:\\d+: error`, "m").test(stderr));
  return { std: passing(1).join(" "), global: [...new Set([...passing(2), ...passing(3)])].join(" ") };
}

const used = Object.entries(USED).map(([home, names]) => [home, names.replace(/\s+/g, " ")]);
const declared = HEADERS.map((header) => [header, declaredBy(header)]);
const version = spawnSync("g++", ["-dumpfullversion"], { encoding: "utf8" }).stdout.trim();
writeFileSync(
  new URL("../js/runtimes/cpp/libstdcxx.ts", import.meta.url),
  `// Written by tools/libstdcxx.js, from g++ ${version}.

/** The names for which each header should be included. */
export const HOMES: Record<string, string> = ${JSON.stringify(Object.fromEntries(used))};

/** What each header declares, with all that it brings in. Macros count as global. */
export const DECLARED: Record<string, { std: string; global: string }> = ${JSON.stringify(Object.fromEntries(declared))};
`,
);
