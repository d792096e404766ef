import { Eye, SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import type { Options } from "../../../js/lib/wasm/stepladder.js";
import { NO_OVERLAY } from "../../model/board.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { words } from "./words.ts";

function SolutionItem(): JSX.Element | null {
  const page = usePage();
  const { workspace } = page;
  const { board, player, setting } = workspace;
  const name = page.say(page.puzzle.value.words).solution?.show;
  const [first] = board.run.value.solution?.added ?? [];
  const shown = setting.value.overlay === "answer";
  const toggle = (): void => {
    if (shown) {
      board.show(NO_OVERLAY);
      return;
    }
    player.pause();
    workspace.adjust({ overlay: "answer" });
    player.reveal(first);
  };
  if (!name || !first || setting.value.hideAnswer || setting.value.activity) return null;
  return <MenuItem icon={Eye} name={name} pressed={shown} onClick={toggle} />;
}

/** The algorithm, with its rarer options folded away beside it. */
export function Settings(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t, puzzle] = [page, page.say(words), page.puzzle.value];
  const { options } = workspace.doc.value;
  const choices = puzzle.choices(options, page.preferences.locale.value);
  const set = (option: keyof Options) => (value: string) => workspace.setOptions({ [option]: value });
  return (
    <div class="group settings">
      <Select
        bare
        label={t.algorithm}
        value={options.algorithm}
        options={Object.entries(page.say(puzzle.words).algorithms)}
        onChange={set("algorithm")}
      />
      {choices.length > 0 && (
        <Menu name={t.settings} icon={SlidersHorizontal}>
          {choices.map(({ option, name, values }) => (
            <Select
              key={option}
              label={name}
              value={options[option] ?? values[0]?.[0]}
              options={values}
              onChange={set(option)}
            />
          ))}
          <SolutionItem />
        </Menu>
      )}
    </div>
  );
}
