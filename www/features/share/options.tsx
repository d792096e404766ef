// What a figure and an animation have in common: their parts, size and theme.
import type { JSX } from "preact";
import type { FigurePart } from "../../../js/lib/figure.ts";
import { titleOf } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { Tick } from "../../ui/tick.tsx";
import { Choices, SIZES } from "./choices.ts";
import { words } from "./words.ts";

const ORDER: readonly FigurePart[] = ["board", "tree", "code", "sentence", "legend", "puzzle"];

export function PartTicks(): JSX.Element {
  const page = usePage();
  const [t, { chosen, ticked, offered, parts, isBare }] = [page.say(words), page.own(Choices)];
  const tick = (part: FigurePart): JSX.Element => {
    const checked = parts.value.includes(part);
    // Something must stay, and the bare puzzle has nothing of the run.
    const disabled = isBare.value ? part !== "puzzle" && part !== "legend" : checked && parts.value.length === 1;
    const toggle = (): void => {
      const others = [...new Set([...ticked.value, ...parts.value])].filter((other) => other !== part);
      chosen.value = checked ? others : [...others, part];
    };
    return <Tick key={part} label={t.parts[part]} on={checked} disabled={disabled} set={toggle} />;
  };
  return (
    <fieldset class="share-parts" aria-label={t.whichParts}>
      {ORDER.filter((part) => offered.value.includes(part)).map(tick)}
    </fieldset>
  );
}

export function BoardSelect(): JSX.Element | null {
  const page = usePage();
  const [t, { side }, boards] = [page.say(words), page.own(Choices), page.workspace.player.boards.value];
  if (boards.length < 2) return null;
  return (
    <Select
      label={t.boards}
      value={String(side.value ?? "both")}
      options={[["both", t.both], ...boards.map((board, at) => [String(at), titleOf(page, board)] as const)]}
      onChange={(value) => {
        side.value = value === "both" ? undefined : Number(value);
      }}
    />
  );
}

export function FigureOptions(): JSX.Element {
  const page = usePage();
  const [t, { size, sizes, shownSize, dark, figure }] = [page.say(words), page.own(Choices)];
  return (
    <>
      <PartTicks />
      <BoardSelect />
      <div class="fields">
        <Select
          label={t.size}
          value={shownSize.value}
          options={sizes.value.map((name) => [
            name,
            SIZES[name] ? `${t.sizes[name]}, ${SIZES[name]} px` : t.sizes[name],
          ])}
          onChange={(value) => {
            size.value = value;
          }}
        />
        <Select
          label={t.theme}
          value={figure.value.dark ? "dark" : "light"}
          options={Object.entries(t.themes)}
          onChange={(value) => {
            dark.value = value === "dark";
          }}
        />
      </div>
    </>
  );
}
