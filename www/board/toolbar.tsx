import { Crosshair, Dices, Hand, Minus, Pencil, Plus, Redo2, SquareDashed, Trash2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Size } from "../../lib/wasm/stepladder.js";
import { t } from "../messages/board.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { notify } from "../state/notices.ts";
import { activity, dialog, isRunLocked, picker, rectangle, type Tool, tool } from "../state/ui.ts";
import { edit, history, stage, travel } from "../state/workspace.ts";
import { activeTool, forgetCorner } from "./drawing.ts";
import { Sign } from "./legend.tsx";

function choose(chosen: Tool): void {
  forgetCorner();
  // An activity that has the board would swallow the strokes.
  if (picker.value && chosen !== "pan") activity.value = undefined;
  tool.value = chosen;
}

function ToolButton({ name }: { name: Tool }): JSX.Element {
  const label = t.value.tools[name];
  const pressed = activeTool() === name && (!picker.value || name === "pan");
  if (name === "pan" || name === "run-to") {
    return (
      <IconButton
        icon={name === "pan" ? Hand : Crosshair}
        label={label}
        pressed={pressed}
        onClick={() => choose(name)}
      />
    );
  }
  return (
    <button
      type="button"
      class="icon"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={() => choose(name)}
    >
      {name === "draw" ? <Pencil size={18} aria-hidden /> : <Sign name={name} />}
      <span class="button-text">{label}</span>
    </button>
  );
}

function SizeField({ side }: { side: keyof Size }): JSX.Element {
  const { size, least, most } = stage.facts.value;
  const label = PUZZLES[stage.doc.value.kind].words()[side];
  const resize = (to: number): void => {
    if (Number.isInteger(to) && to >= least[side] && to <= most[side]) edit({ resize: { ...size, [side]: to } });
    else notify(t.value.range(label, least[side], most[side]), { brief: true });
  };
  const typed = (input: HTMLInputElement): void => {
    resize(input.valueAsNumber);
    input.valueAsNumber = stage.facts.value.size[side];
  };
  return (
    <div class="size">
      <label for={`size-${side}`}>{label}</label>
      <IconButton
        icon={Minus}
        label={t.value.fewer(label)}
        disabled={size[side] <= least[side]}
        onClick={() => resize(size[side] - 1)}
      />
      <input
        id={`size-${side}`}
        type="number"
        min={least[side]}
        max={most[side]}
        value={size[side]}
        onChange={(event) => typed(event.currentTarget)}
      />
      <IconButton
        icon={Plus}
        label={t.value.more(label)}
        disabled={size[side] >= most[side]}
        onClick={() => resize(size[side] + 1)}
      />
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const { tools } = PUZZLES[stage.doc.value.kind];
  const { past, future } = history();
  useLayoutEffect(forgetCorner, [stage.doc.value.puzzle, activity.value]);
  const toggleRectangle = (): void => {
    forgetCorner();
    rectangle.value = !rectangle.value;
  };
  const openRandom = (): void => {
    dialog.value = "random";
  };
  return (
    <fieldset class="toolbar" aria-label={t.value.toolbar} inert={isRunLocked()}>
      <div class="group">
        {tools.map((name) => (
          <ToolButton key={name} name={name} />
        ))}
        {tools.length > 1 && (
          <IconButton
            icon={SquareDashed}
            label={t.value.rectangle}
            pressed={rectangle.value}
            onClick={toggleRectangle}
          />
        )}
        <ToolButton name="pan" />
        <ToolButton name="run-to" />
      </div>
      <div class="group sizes">
        <SizeField side="rows" />
        <SizeField side="columns" />
      </div>
      <div class="group">
        <IconButton
          icon={Undo2}
          label={t.value.undo}
          disabled={past.value.length === 0}
          onClick={() => travel("undo")}
        />
        <IconButton
          icon={Redo2}
          label={t.value.redo}
          disabled={future.value.length === 0}
          onClick={() => travel("redo")}
        />
        <IconButton icon={Dices} label={t.value.random} onClick={openRandom} />
        <IconButton icon={Trash2} label={t.value.clear} onClick={() => edit("clear")} />
      </div>
    </fieldset>
  );
}
