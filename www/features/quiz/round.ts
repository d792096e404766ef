// A quiz as the view holds it.
import type { Asked, Reply, Spot } from "../../../js/lib/wasm/stepladder.js";
import { readDigits, readSpots, readWhole, writeSpots } from "../../model/progress.ts";
import type { Answer } from "../../model/task.ts";
import type { Workspace } from "../../model/workspace.ts";

export interface Round {
  seed: number;
  /** The question is about a step after this one. Absent until the quiz has found its place. */
  from?: string;
  /** The score before this question. */
  asked: number;
  right: number;
  /** The spots chosen so far, where a question takes several. */
  picked: Spot[];
  /** The learner's reply, as `writeReply` gives it, or `SHOWN`. */
  given?: string;
}

/** The answer was shown to a class, and nobody is scored. */
export const SHOWN = "shown";

export const newRound = (seed: number, from: string): Round => ({ seed, from, asked: 0, right: 0, picked: [] });

export function writeReply(reply: Answer): string | undefined {
  if ("yes" in reply) return reply.yes ? "yes" : "no";
  if ("numbers" in reply) return reply.numbers.join(".");
  return "spots" in reply ? writeSpots(reply.spots) : undefined;
}

function readReply({ board }: Workspace, given = ""): Reply {
  if (given === "yes" || given === "no") return { yes: given === "yes" };
  if (/^\d+(\.\d+)*$/.test(given)) return { numbers: given.split(".").map(Number) };
  return { spots: readSpots(given, board.facts.value) };
}

export const isRight = (workspace: Workspace, { given }: Round, { reply }: Asked): boolean =>
  workspace.engine.callFull((wasm) => wasm.isRightReply(reply, readReply(workspace, given)));

export function roundAfter(workspace: Workspace, round: Round, question: Asked): Round {
  const [{ seed, asked, right, given }, { step }] = [round, question];
  // A question is drawn by the seed plus the number asked, so one of the two must move on.
  if (given === SHOWN) return { ...newRound((seed + 1) % 2 ** 32, step), asked, right };
  return { ...newRound(seed, step), asked: asked + 1, right: right + Number(isRight(workspace, round, question)) };
}

export function readRound({ activity, board }: Workspace): Round {
  const { seed, from, asked, right, picked, given } = activity.value?.state ?? {};
  return {
    seed: readWhole(seed),
    from: readDigits(from),
    asked: readWhole(asked),
    right: Math.min(readWhole(right), readWhole(asked)),
    picked: readSpots(picked, board.facts.value),
    given: given || undefined,
  };
}

export function recordRound(workspace: Workspace, { seed, from, asked, right, picked, given }: Round): void {
  const counts = { seed: String(seed), asked: String(asked), right: String(right) };
  workspace.record({ ...counts, from, picked: writeSpots(picked), given });
}
