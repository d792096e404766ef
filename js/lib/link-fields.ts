// The fields of a link that say what is on the boards. The page and `stepladder render` both read them.
import type { Options } from "./wasm/stepladder.js";

/** What one board runs: the document's algorithm, unless this says otherwise. */
export interface RunSpec {
  /** These take the place of the document's own. */
  options?: Options;
  mistake?: string;
  /** The user's own program. The board has no run until it is handed a recording. */
  program?: boolean;
}

export const RUN_NAMES = ["left", "right"];

export const under = (prefix: string, fields: URLSearchParams): Record<string, string> =>
  Object.fromEntries(
    [...fields].flatMap(([key, value]) =>
      key.startsWith(`${prefix}.`) ? [[key.slice(prefix.length + 1), value]] : [],
    ),
  );

export const readRuns = (fields: URLSearchParams): RunSpec[] =>
  RUN_NAMES.slice(0, Math.max(Number(fields.get("boards")) || 0, 0)).map((name) => {
    const { mistake, program, ...options } = under(name, fields);
    return { options: options as Options, mistake, ...(program === "own" && { program: true }) };
  });
