// Written by tools/libstdcxx.js, from g++ 12.2.0.

/** The names for which each header should be included. */
export const HOMES: Record<string, string> = {
  algorithm:
    "sort stable_sort reverse min max min_element max_element fill fill_n copy find count next_permutation prev_permutation lower_bound upper_bound binary_search unique",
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

/** What each header declares, with all that it brings in. Macros count as global. */
export const DECLARED: Record<string, { std: string; global: string }> = {
  algorithm: {
    std: "sort stable_sort reverse min max min_element max_element fill fill_n copy find count next_permutation prev_permutation lower_bound upper_bound binary_search unique abs exit malloc calloc tuple pair make_pair swap rank next prev end begin move search distance",
    global: "abs exit malloc calloc",
  },
  array: {
    std: "min max fill fill_n copy lower_bound array tuple pair make_pair swap size data rank next prev end begin move distance",
    global: "",
  },
  bitset: {
    std: "min max fill fill_n copy lower_bound bitset scanf printf puts getchar putchar freopen abs exit malloc calloc string tuple pair make_pair swap size data rank next prev end begin move distance hash",
    global: "scanf printf puts getchar putchar freopen abs exit malloc calloc",
  },
  cassert: { std: "", global: "assert" },
  climits: { std: "", global: "INT_MAX INT_MIN LLONG_MAX" },
  cmath: {
    std: "min max fill fill_n copy lower_bound sqrt pow abs tuple pair make_pair swap rank next prev move distance",
    global: "sqrt pow abs exit malloc calloc y0 y1",
  },
  cstdio: { std: "scanf printf puts getchar putchar freopen", global: "scanf printf puts getchar putchar freopen" },
  cstdlib: { std: "abs exit malloc calloc", global: "abs exit malloc calloc" },
  cstring: {
    std: "memset memcpy memcmp strlen strcmp strcpy",
    global: "memset memcpy memcmp strlen strcmp strcpy index",
  },
  deque: {
    std: "min max fill fill_n copy lower_bound deque tuple pair make_pair swap size data rank next prev end begin move distance",
    global: "",
  },
  functional: {
    std: "sort stable_sort reverse min max min_element max_element fill fill_n copy find count next_permutation prev_permutation lower_bound upper_bound binary_search unique array abs exit malloc calloc function tuple tie make_tuple unordered_map pair make_pair swap vector size data rank next prev end begin move search distance hash",
    global: "abs exit malloc calloc",
  },
  iostream: {
    std: "min max fill fill_n copy find lower_bound scanf printf puts getchar putchar freopen abs exit malloc calloc cin cout string tuple pair make_pair swap size data rank next prev left right end begin move distance hash",
    global: "scanf printf puts getchar putchar freopen abs exit malloc calloc time",
  },
  map: {
    std: "min max fill fill_n copy lower_bound array map tuple tie make_tuple pair make_pair swap size data rank next prev end begin move distance",
    global: "",
  },
  numeric: { std: "accumulate iota swap rank move", global: "" },
  queue: {
    std: "min max fill fill_n copy lower_bound deque queue priority_queue tuple pair make_pair swap vector size data rank next prev end begin move distance hash",
    global: "",
  },
  set: {
    std: "min max fill fill_n copy lower_bound set tuple pair make_pair swap size data rank next prev end begin move distance",
    global: "",
  },
  stack: {
    std: "min max fill fill_n copy lower_bound deque stack tuple pair make_pair swap size data rank next prev end begin move distance",
    global: "",
  },
  string: {
    std: "min max fill fill_n copy lower_bound scanf printf puts getchar putchar freopen abs exit malloc calloc string tuple pair make_pair swap size data rank next prev end begin move distance hash",
    global: "scanf printf puts getchar putchar freopen abs exit malloc calloc",
  },
  tuple: { std: "array tuple tie make_tuple pair make_pair swap rank move", global: "" },
  unordered_map: {
    std: "min max fill fill_n copy lower_bound array tuple tie make_tuple unordered_map pair make_pair swap size data rank next prev end begin move distance hash",
    global: "",
  },
  unordered_set: {
    std: "min max fill fill_n copy lower_bound array tuple tie make_tuple unordered_set pair make_pair swap size data rank next prev end begin move distance hash",
    global: "",
  },
  utility: { std: "tuple pair make_pair swap rank end begin move", global: "" },
  vector: {
    std: "min max fill fill_n copy lower_bound tuple pair make_pair swap vector size data rank next prev end begin move distance hash",
    global: "",
  },
  "bits/stdc++.h": {
    std: "sort stable_sort reverse min max min_element max_element fill fill_n copy find count next_permutation prev_permutation lower_bound upper_bound binary_search unique array bitset sqrt pow scanf printf puts getchar putchar freopen abs exit malloc calloc memset memcpy memcmp strlen strcmp strcpy deque function cin cout map accumulate iota queue priority_queue set stack string tuple tie make_tuple unordered_map unordered_set pair make_pair swap vector visit list size data rank next prev left right end begin move search distance hash time",
    global:
      "sqrt pow scanf printf puts getchar putchar freopen abs exit malloc calloc memset memcpy memcmp strlen strcmp strcpy y0 y1 time index assert INT_MAX INT_MIN LLONG_MAX",
  },
  cctype: { std: "", global: "" },
  cstdint: { std: "", global: "" },
  ctime: { std: "time", global: "time" },
  iomanip: {
    std: "min max fill fill_n copy find lower_bound scanf printf puts getchar putchar freopen abs exit malloc calloc string tuple pair make_pair swap size data rank next prev left right end begin move distance hash time",
    global: "scanf printf puts getchar putchar freopen abs exit malloc calloc time",
  },
  limits: { std: "", global: "" },
  list: {
    std: "min max fill fill_n copy lower_bound tuple pair make_pair swap list size data rank next prev end begin move distance",
    global: "",
  },
  sstream: {
    std: "min max fill fill_n copy find lower_bound scanf printf puts getchar putchar freopen abs exit malloc calloc string tuple pair make_pair swap size data rank next prev left right end begin move distance hash",
    global: "scanf printf puts getchar putchar freopen abs exit malloc calloc time",
  },
  fstream: {
    std: "min max fill fill_n copy find lower_bound scanf printf puts getchar putchar freopen abs exit malloc calloc string tuple pair make_pair swap size data rank next prev left right end begin move distance hash",
    global: "scanf printf puts getchar putchar freopen abs exit malloc calloc time",
  },
  "assert.h": { std: "", global: "assert" },
  "limits.h": { std: "", global: "INT_MAX INT_MIN LLONG_MAX" },
  "math.h": {
    std: "min max fill fill_n copy lower_bound sqrt pow abs tuple pair make_pair swap rank next prev move distance",
    global: "sqrt pow abs exit malloc calloc y0 y1",
  },
  "memory.h": { std: "", global: "memset memcpy memcmp strlen strcmp strcpy index" },
  "stdbool.h": { std: "", global: "" },
  "stdio.h": { std: "", global: "scanf printf puts getchar putchar freopen" },
  "stdlib.h": { std: "abs exit malloc calloc", global: "abs exit malloc calloc" },
  "string.h": { std: "", global: "memset memcpy memcmp strlen strcmp strcpy index" },
  "time.h": { std: "", global: "time" },
};
