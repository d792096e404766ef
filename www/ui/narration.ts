// Runs and spots in words.
import type { Frame, Options, Spot } from "../../js/lib/wasm/stepladder.js";
import { nameOfRun, runWords, sentenceOfStep } from "../../js/lib/words/telling.ts";
import type { Board } from "../model/board.ts";
import type { Page } from "./page.ts";
import { common } from "./words.ts";

export function algorithmName(page: Page, { algorithm }: Options): string {
  return page.say(page.puzzle.value.words).algorithms[algorithm ?? ""] ?? "";
}

/** The algorithm's name, and its variant if one of the `others` has the same algorithm. */
export function runName(page: Page, options: Options, others: readonly Options[]): string {
  return nameOfRun(page.puzzle.value.telling, options, others, page.preferences.locale.value);
}

/** What a run is called beside another. */
export function titleOf(page: Page, board: Board): string {
  const { options } = board.doc.value;
  const told = page.direction.value.narrator?.title?.(board);
  if (told || board.spec.value.mistake) return told ?? page.say(common).wrongProgram;
  const right = page.workspace.player.boards.value.filter(({ spec }) => !spec.value.mistake);
  return runName(
    page,
    options,
    right.map(({ doc }) => doc.value.options),
  );
}

/** The same for a narrow column, where two variants of one algorithm need only their own names. */
export const shortTitleOf = (page: Page, board: Board): string => titleOf(page, board).replace(/^.* · /, "");

/** A run's last step states the answer, which may be hidden. */
export const withholdsAnswer = ({ workspace }: Page, frame: Frame | undefined): boolean =>
  Boolean(workspace.setting.value.hideAnswer) && frame?.tag === "done";

/** The routes that a search has found come to the answer. */
export function totalsAt(page: Page, frame: Frame | undefined): Frame["step"]["totals"] {
  const totals = frame?.step.totals ?? {};
  const { routes: _, ...others } = totals;
  return page.workspace.setting.value.hideAnswer ? others : totals;
}

export function sentenceAt(page: Page, board: Board, frame: Frame): string {
  const { program, mistake } = board.spec.value;
  if (program) return page.direction.value.narrator?.programStep?.(frame) ?? "";
  if (withholdsAnswer(page, frame)) return page.say(runWords).withheld;
  const run = { ...board.run.value, mistake, options: board.doc.value.options };
  return sentenceOfStep(page.puzzle.value.telling, run, frame, page.preferences.locale.value);
}

/** What the board shows at present. */
export function sentenceOf(page: Page, board: Board): string {
  const [{ status, error, solution }, overlay, frame] = [board.run.value, board.overlay.value, board.frame.value];
  const told = page.direction.value.narrator?.sentence?.(board);
  if (told !== undefined) return told;
  if (overlay.kind !== "none")
    return overlay.caption?.() ?? (solution && page.say(page.puzzle.value.words).solution?.shown(solution)) ?? "";
  if (frame) return sentenceAt(page, board, frame);
  if (status === "failed") return page.describe(error);
  const { drawing, working, cancelled } = page.say(common);
  return { ready: "", unrecorded: "", drawing, searching: working, cancelled }[status];
}

export function positionText(page: Page): string {
  const { length, position } = page.workspace.player;
  const words = page.say(common);
  return length.value === 0n ? words.noSteps : words.position(position.value.step + 1n, length.value);
}

export function describeSpot(page: Page, board: Board, spot: Spot): string {
  const words = page.say(page.puzzle.value.words);
  const info = board.use((handle) => handle.describe(spot));
  return `${words.spot(spot)}${info ? `: ${words.contents(info)}` : ""}.`;
}

export function answerText(page: Page): string {
  const { board, setting } = page.workspace;
  const words = page.say(common);
  return setting.value.hideAnswer ? "" : `${words.answer}: ${board.run.value.solution?.answer ?? words.working}`;
}
