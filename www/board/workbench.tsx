import { LocateFixed, Scan, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../messages/board.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { player, stage } from "../state/workspace.ts";
import { BoardCanvas } from "./canvas.tsx";
import { Legend } from "./legend.tsx";
import { Toolbar } from "./toolbar.tsx";
import { fitBoards, zoomBoards } from "./view.ts";

function ViewButtons(): JSX.Element {
  const toggleFollow = (): void => {
    player.follows.value = !player.follows.value;
  };
  return (
    <div class="group view-buttons">
      <IconButton icon={ZoomOut} label={t.value.zoomOut} onClick={() => zoomBoards(1 / 1.6)} />
      <IconButton icon={ZoomIn} label={t.value.zoomIn} onClick={() => zoomBoards(1.6)} />
      <IconButton icon={Scan} label={t.value.fit} onClick={fitBoards} />
      <IconButton icon={LocateFixed} label={t.value.follow} pressed={player.follows.value} onClick={toggleFollow} />
    </div>
  );
}

/** The board, or two side by side, with the tools above and the legend below. */
export function Workbench(): JSX.Element {
  const { kind } = stage.doc.value;
  const stages = player.stages.value;
  const keys = new Set(stages.flatMap(({ doc }) => PUZZLES[kind].legend(doc.value.options)));
  return (
    <div class="workbench">
      <Toolbar />
      <div class={stages.length > 1 ? "boards pair" : "boards"}>
        {stages.map((shown) => (
          <div class="board-frame" key={shown}>
            {stages.length > 1 && <h2>{shown.title()}</h2>}
            <div class="board-slot">
              <BoardCanvas stage={shown} />
            </div>
          </div>
        ))}
      </div>
      <div class="board-foot">
        <Legend keys={[...keys]} />

        <ViewButtons />
      </div>
    </div>
  );
}
