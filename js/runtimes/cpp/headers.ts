// libc++ has no <bits/stdc++.h>. Ours holds only what the source seems to use, since all of it takes long to compile.

const ALWAYS =
  "cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime algorithm iostream string utility vector";

/** The names that call for each further header. */
const ON_DEMAND: Record<string, string> = {
  array: "array",
  bitset: "bitset",
  cfloat: "DBL_MAX FLT_MAX DBL_EPSILON",
  chrono: "chrono",
  complex: "complex",
  deque: "deque",
  forward_list: "forward_list",
  fstream: "ifstream ofstream fstream",
  functional: "function greater less bind hash",
  iomanip: "setw setprecision setfill",
  iterator: "back_inserter istream_iterator ostream_iterator",
  limits: "numeric_limits",
  list: "list",
  map: "map multimap",
  memory: "unique_ptr shared_ptr make_unique make_shared",
  numeric: "accumulate iota gcd lcm partial_sum",
  optional: "optional",
  queue: "queue priority_queue",
  random: "mt19937 mt19937_64 random_device",
  regex: "regex",
  set: "set multiset",
  sstream: "stringstream istringstream ostringstream",
  stack: "stack",
  stdexcept: "runtime_error out_of_range",
  tuple: "tuple tie make_tuple",
  unordered_map: "unordered_map",
  unordered_set: "unordered_set",
  valarray: "valarray",
  variant: "variant",
};

const RARE = "any bit cinttypes cstdarg numbers ranges span string_view type_traits";

/** With `all`, it also holds the headers whose names are not listed here. */
export function everyHeader(words: Set<string>, all: boolean): string {
  const wanted = Object.entries(ON_DEMAND).filter(
    ([header, names]) => (all && header !== "regex") || names.split(" ").some((name) => words.has(name)),
  );
  const headers = [...ALWAYS.split(" "), ...wanted.map(([header]) => header), ...(all ? RARE.split(" ") : [])];
  return headers.map((header) => `#include <${header}>\n`).join("");
}
