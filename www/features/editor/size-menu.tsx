import { Dices, Minus, Plus, SquareDashed, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Size } from "../../../js/lib/wasm/stepladder.js";
import { IconButton } from "../../ui/icon-button.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { RandomDialog } from "./random.tsx";
import { words } from "./words.ts";

function SizeField({ side }: { side: keyof Size }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t, id] = [page, page.say(words), useId()];
  const { size, least, most } = workspace.board.facts.value;
  const name = (): string => page.say(page.puzzle.value.words)[side];
  const resize = (to: number): void => {
    if (Number.isInteger(to) && to >= least[side] && to <= most[side])
      workspace.edit({ resize: { ...size, [side]: to } }, to < size[side] ? { replaces: "shrink" } : {});
    else page.notify(() => page.say(words).range(name(), least[side], most[side]), { brief: true });
  };
  const typed = (input: HTMLInputElement): void => {
    resize(input.valueAsNumber);
    input.valueAsNumber = workspace.board.facts.value.size[side];
  };
  return (
    <div class="size">
      <label for={id}>{name()}</label>
      <IconButton
        icon={Minus}
        label={t.fewer(name())}
        disabled={size[side] <= least[side]}
        onClick={() => resize(size[side] - 1)}
      />
      <input
        id={id}
        type="number"
        min={least[side]}
        max={most[side]}
        value={size[side]}
        onChange={(event) => typed(event.currentTarget)}
      />
      <IconButton
        icon={Plus}
        label={t.more(name())}
        disabled={size[side] >= most[side]}
        onClick={() => resize(size[side] + 1)}
      />
    </div>
  );
}

/** The size, and the edits that change the whole puzzle. */
export function SizeMenu(): JSX.Element {
  const page = usePage();
  const [{ workspace, pointing }, t, puzzle] = [page, page.say(words), page.puzzle.value];
  const { size, contest } = workspace.board.facts.value;
  const lastUsed = useMemo(() => new Map<string, FormData>(), []);
  const openRandom = (): void => {
    page.dialog.value = () => <RandomDialog lastUsed={lastUsed} />;
  };
  const toggleRectangle = (): void => {
    pointing.rectangle.value = !pointing.rectangle.value;
  };
  const isWide = Math.max(size.rows, size.columns) >= 100;
  return (
    <Menu name={t.size} text={page.say(puzzle.words).size(size)} class={`size-menu ${isWide ? "wide-size" : ""}`}>
      <SizeField side="rows" />
      <SizeField side="columns" />
      {(size.rows > contest.rows || size.columns > contest.columns) && <p class="muted small">{t.beyondContest}</p>}
      <hr />
      {puzzle.fills && (
        <MenuItem icon={SquareDashed} name={t.rectangle} pressed={pointing.rectangle.value} onClick={toggleRectangle} />
      )}
      <MenuItem icon={Dices} id="random" name={t.random} onClick={openRandom} />
      <MenuItem icon={Trash2} name={t.clear} onClick={() => workspace.edit("clear", { replaces: true })} />
    </Menu>
  );
}
