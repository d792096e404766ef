// How a task borrows the board.
import { useLayoutEffect } from "preact/hooks";
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { NO_OVERLAY } from "../../model/board.ts";
import { asksToDraw, hidesAnswer, type Task } from "../../model/task.ts";
import { useLent } from "../../ui/board/overlays.ts";
import { usePage } from "../../ui/page.ts";
import type { Answering } from "./answering.ts";
import { taskInWords } from "./wording.ts";
import { words } from "./words.ts";

export const takesMoves = ({ kind }: Task): boolean => kind === "repair" || kind === "routes";

/** Shows the puzzle with these moves on it and no step, for as long as there are `moves`. */
function useBareBoard(moves: Spot[] | undefined, caption: () => string): void {
  const { board, player } = usePage().workspace;
  const key = JSON.stringify(moves);
  const show = (): void => {
    if (!moves) return;
    player.pause();
    board.show({ kind: "attempt", spots: moves, caption });
  };
  useLayoutEffect(() => {
    show();
    return () => void (moves && board.overlay.peek().kind === "attempt" && board.show(NO_OVERLAY));
  }, [key]);
  // An edit, or a new load of the run, takes any overlay away.
  const isLost = moves !== undefined && board.overlay.value.kind === "none";
  useLayoutEffect(() => void (isLost && show()));
}

/** Keeps off the screen whatever would give the answer away, and puts the student's moves on the board. */
export function useTaskBoard({ posed, mark, feedback, readOnly }: Answering, moves: Spot[]): void {
  const page = usePage();
  const [{ workspace, pointing }, { task, question }] = [page, posed];
  const isOpen = !readOnly && mark?.verdict !== "right";
  const ownsBoard = takesMoves(task) || task.kind === "table";
  const needsStep = task.kind === "predict" || task.kind === "reach";
  const isBare = ownsBoard || (!needsStep && (!feedback || (readOnly && asksToDraw(task))));
  const caption = (): string => {
    if (page.presenting.value) return taskInWords(page, posed);
    return task.kind === "table" ? page.say(words).tableKeys : page.say(page.puzzle.value.words).task;
  };
  useBareBoard(isBare ? moves : undefined, caption);
  const conceals =
    isOpen && ((!feedback && task.kind !== "reach") || task.kind === "table" || (question?.conceal ?? false));
  useLent(pointing.concealed, conceals, false, [conceals]);
  useLent(pointing.held, ownsBoard || readOnly, false, [ownsBoard, readOnly]);
  useLayoutEffect(() => {
    if (hidesAnswer(task) && isOpen) workspace.adjust({ hideAnswer: true, overlay: undefined });
  }, []);
}
