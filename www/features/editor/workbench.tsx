import type { JSX } from "preact";
import { BoardCanvas } from "../../ui/board/canvas.tsx";
import { Legend } from "../../ui/board/legend.tsx";
import { shortTitleOf } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { watchKeyboard } from "./keyboard.ts";
import { watchPointer, watchScrolling } from "./pointer.ts";
import { Toolbar, VisitBar } from "./toolbar.tsx";
import { ViewportButtons } from "./viewport.tsx";
import "./editor.css";

const WATCHERS = [watchPointer, watchScrolling, watchKeyboard];

/** The board, or two side by side, with the goal and the tools above and the legend below. */
export function Workbench(): JSX.Element {
  const page = usePage();
  const { tool, picker } = page.pointing;
  const boards = page.workspace.player.boards.value;
  const paints = page.puzzle.value.fills && typeof tool.value === "number";
  const cursor = picker.value ? "pointer" : tool.value === "pan" ? "grab" : paints ? "crosshair" : "pointer";
  return (
    <div class="workbench">
      <p class="goal" data-testid="goal">
        {page.say(page.puzzle.value.words).goal}
      </p>
      <VisitBar />
      <Toolbar />
      <div class={boards.length > 1 ? "boards pair" : "boards"}>
        {boards.map((board) => (
          <div class="board-frame" key={board}>
            {boards.length > 1 && <h2>{shortTitleOf(page, board)}</h2>}
            <BoardCanvas board={board} watchers={WATCHERS} cursor={cursor} />
          </div>
        ))}
        <ViewportButtons />
      </div>
      <Legend />
    </div>
  );
}
