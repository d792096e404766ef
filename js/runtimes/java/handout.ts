// The one .java file that the page hands out. It holds a learner's source, the puzzles and the harness.
import type { DebugCase, DebugPlan, Kind } from "../../lib/wasm/stepladder.js";
import type { Locale } from "../../lib/words/catalogue.ts";
import { cleanSource } from "../debris.ts";
import { SAMPLES } from "../debug.ts";
import { nameOf } from "../files.ts";
import type { Job } from "../runtime.ts";
import { headingOf, keyOf } from "./results.ts";
import { jobFields, LAUNCHER, preparation, request, TO_COMPILE, TO_RUN } from "./wire.ts";
import { BATCH_WORDS, LAUNCHER_WORDS } from "./words.ts";

/** A class has room for some thousands of texts, each of under 64 KB. This makes 3,000 characters. */
const BYTES_IN_A_LINE = 2250;

export interface Order {
  kind: Kind;
  seed: number;
  source: string;
  plan: DebugPlan;
  /** The counterexamples that the plan begins with. */
  earlier?: string[];
  language: Locale;
  /** A puzzle of the user's own to record as well, in plain text. */
  puzzle?: string;
}

function planText({ kind, seed, source, plan, earlier = [], language, puzzle }: Order): string {
  const job = (name: string, each: Job & Partial<DebugCase>): string =>
    request(
      name,
      ...jobFields(each),
      keyOf(each),
      each.expected ?? "",
      each.surelyInTime ?? 0,
      each.stopAt ?? 0,
      each.rank ?? 0,
    );
  return [
    request("heading", headingOf(kind, seed, source, earlier)),
    ...Object.entries(BATCH_WORDS).map(([name, words]) => request("word", name, words[language])),
    job("yardstick", plan.yardstick),
    ...plan.recordings.map((each) => job("recording", each)),
    preparation(cleanSource(source, "java").code, SAMPLES[kind]),
    ...plan.cases.map((each) => job("case", each)),
    ...plan.smaller.map((each) => job("smaller", each)),
    ...plan.probes.map((each) => job("probe", each)),
    puzzle ? job("extra", { input: puzzle, seconds: 0 }) : "",
  ].join("");
}

/** Gzip, in lines of Base64. */
async function packed(text: string): Promise<string[]> {
  const compressed = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  return Array.from({ length: Math.ceil(bytes.length / BYTES_IN_A_LINE) }, (_, line) =>
    btoa(String.fromCharCode(...bytes.subarray(line * BYTES_IN_A_LINE, (line + 1) * BYTES_IN_A_LINE))),
  );
}

/** In ASCII, so that it reads the same in any encoding. */
const literal = (text: string): string =>
  JSON.stringify(text).replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** `harness` has the text of each file in harness/, by its path. */
export async function javaHandout(
  harness: Record<string, string>,
  order: Order,
): Promise<{ name: string; text: string }> {
  const { [LAUNCHER]: launcher, ...sources } = Object.fromEntries(
    Object.entries(harness).map(([path, text]) => [nameOf(path), text]),
  );
  if (!launcher) throw new Error(`${LAUNCHER} is missing.`);
  const files = Object.entries({ ...sources, plan: planText(order) });
  const blanks: Record<string, string> = {
    ...Object.fromEntries(
      Object.entries(LAUNCHER_WORDS).map(([name, words]) => [name, literal(words[order.language])]),
    ),
    COMPILE: TO_COMPILE.map(literal).join(", "),
    RUN: TO_RUN.map(literal).join(", "),
    PACKED: (await packed(files.flat().join("\0"))).map(literal).join(",\n        "),
  };
  return {
    name: "StepladderCheck.java",
    text: launcher.replace(/"@([\w-]+)"/g, (blank, name) => blanks[name] ?? blank),
  };
}
