// Holds the page, the scripts and the crate to their layers: no import goes upward, and none goes round in a circle.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** From the bottom up. */
const LAYERS = ["engine", "model", "ui", "features", "app"];
/** The app hands a puzzle's part to the other features, so none of them imports it. */
const PUZZLE_IMPORT = /\bPuzzlePart = \{/;
const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*"(\.[^"?]+)/g;

/**
 * The text of each source file under a folder, by its path within it.
 * @param {string} folder
 */
export function sourcesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.(tsx?|rs|css)$/.test(path),
  );
  return new Map(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]));
}

/**
 * Every import of a file by its path, whether of types alone or on first use.
 * @param {Map<string, string>} sources
 * @returns {[from: string, to: string][]}
 */
function importsIn(sources) {
  return [...sources].flatMap(([path, text]) =>
    [...text.matchAll(IMPORT)].map(
      ([, target = ""]) => /** @type {[string, string]} */ ([path, posix.join(posix.dirname(path), target)]),
    ),
  );
}

/**
 * One circle for each edge that closes one.
 * @param {[from: string, to: string][]} edges
 */
function circles(edges) {
  /** @type {string[]} */
  const found = [];
  const seen = new Set();
  /** @type {(node: string, path: string[]) => void} */
  const visit = (node, path) => {
    if (path.includes(node)) found.push([...path.slice(path.indexOf(node)), node].join(" → "));
    if (seen.has(node)) return;
    seen.add(node);
    for (const to of new Set(edges.filter(([from]) => from === node).map(([, to]) => to))) visit(to, [...path, node]);
  };
  for (const [from] of edges) visit(from, []);
  return found;
}

/**
 * @param {Map<string, string>} sources
 * @returns {string[]}
 */
export function layerFaults(sources) {
  /** @param {string} path */
  const layerOf = (path) => LAYERS.indexOf(path.split("/")[0] ?? "");
  /** @param {string} path */
  const featureOf = (path) => /^features\/[^/]+/.exec(path)?.[0] ?? "";
  const puzzles = [...sources].filter(([, text]) => PUZZLE_IMPORT.test(text)).map(([path]) => featureOf(path));
  const edges = importsIn(sources).filter(([, target]) => !target.startsWith("../"));
  /** @type {[string, string][]} */
  const between = edges.map(([from, to]) => [featureOf(from), featureOf(to)]);
  const siblings = between.filter(([from, to]) => from && to && from !== to);
  return [
    ...[...sources.keys()].filter((path) => layerOf(path) < 0).map((path) => `${path} is in no layer`),
    ...edges.filter(([from, to]) => layerOf(to) > layerOf(from)).map(([from, to]) => `${from} imports ${to}, above it`),
    ...siblings.filter(([, to]) => puzzles.includes(to)).map(([from, to]) => `${from} imports the puzzle ${to}`),
    ...[...circles(edges), ...circles(siblings)].map((circle) => `a circle: ${circle}`),
    ...[...sources]
      .filter(([, text]) =>
        /^(export )?(let \w|const \w+(: .+)? = (signal[<(]|new (Weak)?(Map|Set)(<.*>)?\(\)))/m.test(text),
      )
      .filter(([path]) => !path.endsWith("worker.ts"))
      .map(([path]) => `${path} keeps state at the top of a module`),
  ];
}

/** From the bottom up. The page is above them all. */
const SCRIPT_LAYERS = ["lib", "runtimes", "cli", ".."];

/**
 * The same for `js/`.
 * @param {Map<string, string>} sources
 * @returns {string[]}
 */
export function scriptFaults(sources) {
  /** @param {string} path */
  const layerOf = (path) => SCRIPT_LAYERS.indexOf(path.split("/")[0] ?? "");
  const edges = importsIn(sources);
  return [
    ...edges.filter(([from, to]) => layerOf(to) > layerOf(from)).map(([from, to]) => `${from} imports ${to}, above it`),
    ...circles(edges).map((circle) => `a circle: ${circle}`),
  ];
}

/** From the bottom up. Those of one rank may not use each other. */
const CRATE_RANKS = new Map(Object.entries({ engine: 0, programs: 1, teaching: 1, puzzles: 2, web: 3 }));

/**
 * The same for `src/`, where a module is a folder or file directly inside a layer. Tests may use any puzzle.
 * @param {Map<string, string>} sources
 * @returns {string[]}
 */
export function crateFaults(sources) {
  /** @param {string} module */
  const layerOf = (module) => module.split("/")[0] ?? "";
  /** @param {string} module */
  const rankOf = (module) => CRATE_RANKS.get(layerOf(module)) ?? -1;
  const edges = [...sources]
    .filter(([path]) => path !== "lib.rs" && !/test|plain_run/.test(path))
    .flatMap(([path, text]) => {
      const from = path.replace(/\.rs$/, "").split("/", 2).join("/");
      const [code = ""] = text.replace(/\/\/.*/g, "").split(/^mod tests \{/m);
      const uses = code.replace(/crate::(ladder|city)\b/g, "crate::puzzles::$1").matchAll(/crate::([a-z]+)::(\w+)/g);
      return [...uses].map(([, layer, module]) => /** @type {[string, string]} */ ([from, `${layer}/${module}`]));
    })
    .filter(([from, to]) => from !== to);
  /** @type {[string, string][]} */
  const siblings = [...sources]
    .filter(([path]) => !/test|plain_run|fixtures/.test(path))
    .flatMap(([path, text]) =>
      [...text.matchAll(/^use super::([a-z_]+)::/gm)].map(
        ([, file]) => /** @type {[string, string]} */ ([path, `${posix.dirname(path)}/${file}.rs`]),
      ),
    );
  const upward = edges.filter(([from, to]) => layerOf(from) !== layerOf(to) && rankOf(to) >= rankOf(from));
  const puzzles = ["puzzles/ladder", "puzzles/city"];
  return [
    ...[...upward, ...edges.filter((edge) => edge.every((end) => puzzles.includes(end)))].map(
      ([from, to]) => `${from} uses ${to}`,
    ),
    ...[...circles(edges), ...circles(siblings)].map((circle) => `a circle: ${circle}`),
  ];
}
