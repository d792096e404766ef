import type { Page } from "../page.ts";

/** Zooms each board about the current step if that is in sight, else about the middle. */
export function zoomBoards({ workspace, pointing }: Page, factor: number): void {
  pointing.zoomed.value = true;
  for (const board of workspace.player.boards.value) {
    const [width, height] = board.size ?? [0, 0];
    const focus = pointing.cursor.value ?? board.frame.value?.focus;
    const seen = focus && board.isInSight(focus) ? focus : undefined;
    board.moveViewport((handle) => {
      const [x = width / 2, y = height / 2] = seen ? handle.locate(seen) : [];
      handle.zoom(factor, x, y);
      if (seen) handle.reveal(seen);
    });
  }
}

export function fitBoards({ workspace, pointing }: Page): void {
  pointing.zoomed.value = false;
  for (const board of workspace.player.boards.value) board.moveViewport((handle) => handle.fit());
}
