// What judging a program came to, and its JSON.
import type { JudgeFault, JudgeReport, Kind } from "../../lib/wasm/stepladder.js";
import type { Finished } from "./program.ts";

export const MOST_OUTPUT_SHOWN = 200;

export interface Fault extends Omit<JudgeFault, "run"> {
  /** The run on the counterexample. */
  run: Pick<Finished, "ending" | "stdout" | "stderr" | "status">;
  file: string | undefined;
}

export interface Result extends Omit<JudgeReport, "faults"> {
  kind: Kind;
  seed: number;
  faults: Fault[];
  /** The file whose puzzle was run in place of the suite. */
  replayed?: string;
}

function faultFields({ verdict, text, expected, got, run, file, hints }: Fault): object {
  const output = verdict === "unreadable-output" ? run.stdout.slice(0, MOST_OUTPUT_SHOWN) : null;
  const crash = verdict === "crash" && { status: run.status, stderr: run.stderr };
  return {
    counterexample: { text, expected, got: got === undefined ? output : { digits: got } },
    file,
    hints,
    ...crash,
  };
}

/** `more` holds further fields. */
export function asJson(
  { verdict, tried, seed, passed, untried, flaky, faults, notes }: Result,
  more: object = {},
): string {
  const each = faults.map((fault) => ({ verdict: fault.verdict, symptom: fault.symptom, ...faultFields(fault) }));
  const found = faults[0] && { ...faultFields(faults[0]), flaky, passed, untried, faults: each };
  const noted = notes.length > 0 && { notes: notes.map(({ kind }) => kind) };
  const json = JSON.stringify({ verdict, tried, seed, ...found, ...noted, ...more });
  // A wrong answer keeps all its digits, which a JavaScript number would round.
  return `${json.replace(/"got":\{"digits":"(-?\d+)"\}/g, '"got":$1')}\n`;
}
