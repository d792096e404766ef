// The figure of what is on the page, at its own step or at another.
import { type Choice, type Film, type Subject, withFigure } from "../../../js/lib/figure.ts";
import type { FigureHandle, Frame } from "../../../js/lib/wasm/stepladder.js";
import type { Board } from "../../model/board.ts";
import { sentenceAt, sentenceOf, titleOf } from "../../ui/narration.ts";
import type { Page } from "../../ui/page.ts";
import { atStep, onBoard } from "./steps.ts";

/** Twice as many pixels keep it sharp on most screens. */
const PNG_SCALE = 2;

export interface Shot {
  page: Page;
  boards: readonly Board[];
  choice: Choice;
  /** For a frame of an animation: its step, and what each board keeps room for. */
  frame?: { step: bigint; roomFor: readonly Film[] };
}

export function draw<T>({ page, boards, choice, frame: film }: Shot, use: (figure: FigureHandle) => T): T {
  const { engine, player } = page.workspace;
  const subject = (board: Board, frame: Frame | undefined, sentence: string): Subject => ({
    handle: onBoard(board, (handle) => handle),
    options: board.doc.value.options,
    frame,
    length: board.run.value.length,
    isProgram: board.spec.value.program,
    isMistake: board.spec.value.mistake !== undefined,
    title: player.boards.value.length > 1 ? titleOf(page, board) : undefined,
    sentence,
    film: film?.roomFor[boards.indexOf(board)],
  });
  const compose = (subjects: Subject[]): T =>
    engine.call(() => withFigure(page.puzzle.value.telling, subjects as [Subject], choice, use));
  if (!film) {
    const frameOn = ({ overlay, frame }: Board): Frame | undefined =>
      overlay.value.kind === "none" ? frame.value : undefined;
    return compose(boards.map((board) => subject(board, frameOn(board), sentenceOf(page, board))));
  }
  return atStep(boards, film.step, (frames) =>
    compose(
      boards.map((board, at) => {
        const frame = frames[at];
        return subject(board, frame, frame ? sentenceAt(page, board, frame) : "");
      }),
    ),
  );
}

export const svg = (shot: Shot): Blob => new Blob([draw(shot, (figure) => figure.svg())], { type: "image/svg+xml" });

export function png(shot: Shot): Blob {
  const canvas = document.createElement("canvas");
  draw(shot, (figure) => figure.paint(canvas, PNG_SCALE));
  // Chromium's `toBlob` waits for idle time, which can take seconds to come.
  const [, base64] = canvas.toDataURL("image/png").split(",");
  if (!base64) throw new Error("PNG");
  const encoded = atob(base64);
  return new Blob([new Uint8Array(encoded.length).map((_, at) => encoded.charCodeAt(at))], { type: "image/png" });
}
