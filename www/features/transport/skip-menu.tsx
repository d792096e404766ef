import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { goesBack } from "../../ui/skips.ts";
import { words } from "./words.ts";

/** The coarse moves that suit the run. */
export function SkipMenu(): JSX.Element {
  const page = usePage();
  const [{ player }, t] = [page.workspace, page.say(words)];
  const atEnd = player.atEnd.value;
  const canEnter = useComputed(() => player.innerCount.value > 0 && player.position.value.inner === undefined).value;
  const pickSpot = (): void => {
    if (page.pointing.picker.value) page.endActivity();
    page.pointing.tool.value = "run-to";
  };
  return (
    <Menu name={t.skip} class="skip">
      {(page.direction.value.skips ?? page.puzzle.value.skips(player.shown.value.doc.value.options)).map(
        ({ move, words: own }) => (
          <MenuItem
            key={own}
            {...page.say(own)}
            disabled={(atEnd && !goesBack(move)) || (move === "into" && !canEnter)}
            onClick={() => (move === "into" ? player.into() : page.jump(move))}
          />
        ),
      )}
      <MenuItem name={t.runTo} hint={t.runToHint} disabled={atEnd} onClick={pickSpot} />
    </Menu>
  );
}
