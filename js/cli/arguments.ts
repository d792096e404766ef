// The arguments and options that several commands share.
import { Argument, InvalidArgumentError, Option } from "commander";
import type { Kind, Options } from "../lib/wasm/stepladder.js";
import { catalogue } from "../lib/words/catalogue.ts";
import { UsageError } from "./io.ts";
import { say } from "./language.ts";
import { KINDS, PUZZLES } from "./puzzles.ts";

export interface RunOptions {
  algorithm?: string;
  budget?: string;
  check?: string;
  prune?: string;
}

export const puzzleArgument = (name = "<puzzle>"): Argument =>
  new Argument(name, say(catalogue("which puzzle", "퍼즐 종류"))).choices(KINDS);
export const fileArgument = (): Argument =>
  new Argument("[file]", say(catalogue("its text; standard input if left out", "퍼즐이 든 파일. 생략하면 표준 입력")));
export const algorithmOption = (): Option =>
  new Option("--algorithm <name>", KINDS.map((kind) => `${kind}: ${PUZZLES[kind].algorithms.join(", ")}`).join("; "));
export const budgetOption = (): Option =>
  new Option(
    "--budget <rungs>",
    say(
      catalogue(
        'ladder: the most rungs to add, or "unlimited" (default: 3)',
        'ladder: 추가할 가로선의 한도 또는 "unlimited" (기본값: 3)',
      ),
    ),
  );
export const checkOption = (): Option =>
  new Option(
    "--check <name>",
    say(catalogue("ladder: early-exit (default) or full", "ladder: early-exit(기본값) 또는 full")),
  );
export const pruneOption = (): Option =>
  new Option(
    "--prune <rule>",
    say(
      catalogue(
        "ladder, backtracking: none (default), misplaced or cycles",
        "ladder, backtracking: none(기본값), misplaced, cycles",
      ),
    ),
  );

export function wholeNumber(text: string): bigint {
  if (!/^\d+$/.test(text))
    throw new InvalidArgumentError(say(catalogue("Use a whole number from 0.", "0 이상의 정수를 쓰세요.")));
  return BigInt(text);
}

/** The options of a run. One that the puzzle does not have is refused, not dropped. */
export function runOptions(kind: Kind, flags: RunOptions): Options {
  for (const name of ["budget", "check", "prune"] as const) {
    if (flags[name] === undefined || PUZZLES[kind].options.includes(name)) continue;
    const owners = Object.values(PUZZLES).flatMap(({ options, plural }) => (options.includes(name) ? plural : []));
    throw new UsageError(
      say(
        catalogue(
          `--${name} is for ${owners.join(" and ")} only.`,
          `--${name} 옵션은 ${owners.join(", ")}에만 쓸 수 있습니다.`,
        ),
      ),
    );
  }
  // Rust checks each value, and names those that it allows.
  return { algorithm: flags.algorithm, budget: flags.budget, check: flags.check, prune: flags.prune } as Options;
}
