import { Crosshair, Redo2, Search, SquareDashed, Undo2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SignShape } from "../../ui/board/legend.tsx";
import type { Tool } from "../../ui/board/pointing.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { activeBrush, travel } from "./drawing.ts";
import { SizeMenu } from "./size-menu.tsx";
import { words } from "./words.ts";

export function Brushes(): JSX.Element {
  const page = usePage();
  const { tool, picker } = page.pointing;
  const puzzle = page.puzzle.value;
  const choose = (chosen: Tool): void => {
    // An activity that has the board would swallow the strokes.
    if (picker.value) page.endActivity();
    tool.value = chosen;
  };
  if (tool.value === "run-to") {
    return (
      <button type="button" class="mode" aria-pressed="true" onClick={() => choose(0)}>
        <Crosshair size={16} aria-hidden />
        {page.say(words).runTo}
        <X size={14} aria-hidden />
      </button>
    );
  }
  const inspects = page.workspace.board.spec.value.program;
  if (puzzle.brushes.length === 1 && !inspects)
    return <p class="hint">{activeBrush(page) && page.say(puzzle.words).hint}</p>;
  return (
    <div class="group brushes">
      {inspects && (
        <IconButton
          icon={Search}
          class="inspect"
          label={page.say(words).inspectHint}
          text={page.say(words).inspect}
          pressed={tool.value === "inspect"}
          onClick={() => choose("inspect")}
        />
      )}
      {puzzle.brushes.map((brush, at) => (
        <button
          key={brush}
          type="button"
          class="icon"
          aria-pressed={brush === activeBrush(page)}
          onClick={() => choose(at)}
        >
          <SignShape sign={brush} />
          {puzzle.brushes.length === 1 ? page.say(words).draw : page.say(brush.name)}
        </button>
      ))}
      {page.pointing.rectangle.value && <SquareDashed size={18} class="filling" aria-hidden />}
    </div>
  );
}

export function Toolbar(): JSX.Element | null {
  const page = usePage();
  const [{ workspace, pointing }, t] = [page, page.say(words)];
  const { past, future } = workspace.history.value;
  useLayoutEffect(() => {
    pointing.tool.value = 0;
  }, [workspace.kind.value, workspace.setting.value.lesson, workspace.board.spec.value.program]);
  useLayoutEffect(() => {
    pointing.corner.value = undefined;
  }, [workspace.doc.value.puzzle, page.activity.value, pointing.tool.value, pointing.rectangle.value]);
  const hasPickers = !page.hidden.value.includes("pickers");
  // Two boards need the room, and such a page is for reading.
  if (!hasPickers && workspace.player.boards.value.length > 1) return null;
  return (
    <fieldset class="toolbar" aria-label={t.toolbar} inert={page.runLocked.value}>
      <Brushes />
      {hasPickers && <SizeMenu />}
      <div class="group history">
        {past.value.length + future.value.length > 0 && (
          <>
            <IconButton
              icon={Undo2}
              label={t.undo}
              disabled={past.value.length === 0}
              onClick={() => travel(page, "undo")}
            />
            <IconButton
              icon={Redo2}
              label={t.redo}
              disabled={future.value.length === 0}
              onClick={() => travel(page, "redo")}
            />
          </>
        )}
      </div>
    </fieldset>
  );
}

/** A lesson and an activity have their own way out. Any other visit has this. */
export function VisitBar(): JSX.Element | null {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { visit, lesson } = workspace.setting.value;
  if (!visit || lesson || (visit === "activity" && page.activity.value)) return null;
  return (
    <div class="visit-bar" data-testid="visit">
      <p class="grow">{t.visiting}</p>
      <button type="button" class="link" onClick={() => workspace.adopt(workspace.doc.value, workspace.position())}>
        {page.say(common).keep}
      </button>
      <button type="button" class="link" onClick={() => page.endVisit()}>
        {t.endVisit}
      </button>
    </div>
  );
}
