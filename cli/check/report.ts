// The result of a check, for people and as JSON.
import { MISTAKES, type MistakeId } from "../../lib/mistakes.ts";
import type { CheckReport, Kind } from "../../lib/wasm/stepladder.js";
import { MOST_OUTPUT, type Run } from "./program.ts";

const MOST_LINES_SHOWN = 45;
const MOST_COLUMNS_SHOWN = 120;
const MOST_OUTPUT_SHOWN = 200;

export interface Result extends CheckReport {
  kind: Kind;
  seed: number;
  seconds: number;
  /** The run on the counterexample. */
  run: Run | undefined;
  file: string | undefined;
}

/** A program's output must not steer the terminal. */
const printable = (text: string): string => text.replace(/\r/g, "").replace(/[^\P{Cc}\n\t]/gu, "�");
const indented = (text: string): string => printable(text).trimEnd().replace(/^/gm, "  ");
const quoted = (file: string): string => (/^[\w./-]+$/.test(file) ? file : `"${file}"`);

function shownPuzzle(text: string): string {
  const lines = text.trimEnd().split("\n");
  const fits = lines.length <= MOST_LINES_SHOWN && lines.every((line) => line.length <= MOST_COLUMNS_SHOWN);
  return indented(fits ? text : `${lines[0]}\n… (too large to print)`);
}

function whatHappened({ counterexample, seconds }: Result, run: Run): string {
  if (run.ending === "time-out") return `no answer within ${seconds} s, in two tries (change this with --time-limit)`;
  if (run.ending === "crash") return `${typeof run.status === "number" ? "exit code" : "ended by"} ${run.status}`;
  if (run.ending === "flood") return `more than ${MOST_OUTPUT >> 10} KB of output, so it was cut off`;
  if (counterexample?.got !== undefined) return counterexample.got;
  const printed = run.output.trim() ? printable(JSON.stringify(run.output.slice(0, MOST_OUTPUT_SHOWN))) : "no output";
  return `${printed} (print one whole number and nothing else; standard error is free for debugging)`;
}

function hint(id: string): string {
  const { title, explanation } = MISTAKES[id as MistakeId].en;
  return `Likely cause, since it fits every answer seen: ${title}.\n${indented(explanation.replace(/(.{1,100})(?: |$)/g, "$1\n"))}`;
}

export function inWords(result: Result): string {
  const { verdict, tried, seed, counterexample, run, kind, file } = result;
  if (!counterexample || !run) {
    return `Pass: right on all ${tried} puzzles tried (seed ${seed}). That is not a proof; another --seed tries others.\n`;
  }
  const heading = verdict.replace(/^./, (first) => first.toUpperCase()).replace(/-(?!out$)/, " ");
  const shrunk = verdict !== "time-out" && !result.flaky;
  const paragraphs = [
    `${heading} on puzzle ${tried} (seed ${seed}). ${shrunk ? "The smallest puzzle found that shows it" : "The puzzle"}:`,
    shownPuzzle(counterexample.text),
    `Expected: ${counterexample.expected}\nGot:      ${whatHappened(result, run)}`,
    verdict !== "wrong-answer" && run.errors.trim() && `Its error output:\n${indented(run.errors)}`,
    result.flaky &&
      "The program did different things on the same puzzle, so this may not repeat. " +
        "Look for uninitialised memory, an index out of range, or randomness.",
    ...result.hints.map(hint),
    file
      ? `Saved as ${file}. To step through it:\n  stepladder open ${kind} ${quoted(file)}`
      : "The puzzle could not be saved: neither this folder nor the temporary one can be written to.",
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

export function asJson({ verdict, tried, seed, counterexample, run, file, flaky, hints }: Result): string {
  if (!counterexample || !run) return `${JSON.stringify({ verdict, tried, seed })}\n`;
  const { text, expected, got } = counterexample;
  const output = verdict === "unreadable-output" ? run.output.slice(0, MOST_OUTPUT_SHOWN) : null;
  const crash = verdict === "crash" && { status: run.status, stderr: run.errors };
  const found = { text, expected, got: got ?? output };
  const json = JSON.stringify({ verdict, tried, seed, counterexample: found, file, hints, flaky, ...crash });
  // A wrong answer keeps all its digits, which a JavaScript number would round.
  return `${got === undefined ? json : json.replace(`"got":"${got}"`, `"got":${got}`)}\n`;
}
