// Holds the page's styles to what is loaded with their users: a feature must look the same whatever was opened before.
import { posix } from "node:path";

const STATIC_IMPORT = /^(?:import|export)(?! type)[^;]*?"(\.[^"?]+)";/gm;
const DYNAMIC_IMPORT = /\bimport\("(\.[^"]+)"\)/g;
/** The value of a `class` attribute or property, or of a variable whose name begins so. */
const CLASSES =
  /\bclass(?:es|Name|List\.\w+)?(?:=|: | = |\()("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\}|[^;]*?[;\n]\s*(?=\}|\w))/g;

/** @param {string} text */
const classesIn = (text) =>
  [...text.matchAll(CLASSES)].flatMap(([, value = ""]) =>
    [...value.replace(/[!=]== "[^"]*"/g, "").matchAll(/"[^"]*"|(?<=[`}])[^`{}"]*(?=`|\$\{)/g)].flatMap(
      ([quoted]) => quoted.match(/[\w-]+/g) ?? [],
    ),
  );

/**
 * The classes that each selector of a sheet asks for.
 * @param {string} sheet
 */
const selectorsIn = (sheet) =>
  [...sheet.replace(/\/\*.*?\*\/|:(not|is)\([^()]*\)/gs, "").matchAll(/([^{};]+)\{/g)]
    .flatMap(([, list = ""]) => (list.includes("@") ? [] : list.split(",")))
    .map((selector) => selector.match(/(?<=\.)[a-z][\w-]*/g) ?? []);

/**
 * Each selector that can match what a part of the page renders, though that part does not load its sheet.
 * @param {Map<string, string>} sources Scripts and sheets, by their paths.
 * @param {string} start The script of the first load.
 * @returns {string[]}
 */
export function styleFaults(sources, start) {
  /** @type {(path: string, pattern: RegExp) => string[]} */
  const imports = (path, pattern) =>
    [...(sources.get(path) ?? "").matchAll(pattern)].map(([, target = ""]) => posix.join(posix.dirname(path), target));
  const parts = new Set([start, ...[...sources.keys()].flatMap((path) => imports(path, DYNAMIC_IMPORT))]);
  // A sheet that is imported as text is put into a document of its own.
  const sheets = new Set([...sources.keys()].flatMap((path) => imports(path, STATIC_IMPORT)));
  const faults = new Map();
  for (const part of parts) {
    const loaded = new Set([start, part]);
    for (const path of loaded) for (const each of imports(path, STATIC_IMPORT)) loaded.add(each);
    const used = new Set([...loaded].flatMap((path) => classesIn(sources.get(path) ?? "")));
    for (const [sheet, text] of [...sources].filter(
      ([path]) => path.endsWith(".css") && sheets.has(path) && !loaded.has(path),
    )) {
      for (const classes of selectorsIn(text)) {
        const own = classes.filter((name) => !name.startsWith("cm-"));
        const selector = `.${own.join(" .")} of ${sheet}`;
        if (own.length > 0 && own.every((name) => used.has(name)) && !faults.has(selector))
          faults.set(selector, `${part} uses ${selector}, which it does not load`);
      }
    }
  }
  return [...faults.values()];
}
