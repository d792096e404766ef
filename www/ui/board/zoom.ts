import type { Page } from "../page.ts";

/** Zooms each board about the current step if that is in sight, else about the middle. */
export function zoomBoards({ workspace, pointing }: Page, factor: number): void {
  pointing.zoomed.value = true;
  for (const board of workspace.player.boards.value) {
    const [width, height] = board.size ?? [0, 0];
    const focus = pointing.cursor.value ?? board.frame.value?.focus;
    board.moveViewport((handle) => {
      const [x = -1, y = -1] = focus ? handle.locate(focus) : [];
      const inSight = x >= 0 && x <= width && y >= 0 && y <= height;
      handle.zoom(factor, inSight ? x : width / 2, inSight ? y : height / 2);
      if (focus && inSight) handle.reveal(focus);
    });
  }
}

export function fitBoards({ workspace, pointing }: Page): void {
  pointing.zoomed.value = false;
  for (const board of workspace.player.boards.value) board.moveViewport((handle) => handle.fit());
}
