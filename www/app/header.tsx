import { Ellipsis, PanelLeftClose, PanelRightClose } from "lucide-preact";
import type { JSX } from "preact";
import type { Kind } from "../../js/lib/wasm/stepladder.js";
import { HideAnswerItem } from "../features/answer/answer.tsx";
import { ZoomItem } from "../features/editor/viewport.tsx";
import { help } from "../features/help/index.ts";
import { lessons, WriteLessonItem } from "../features/lessons/index.ts";
import { PresentItem } from "../features/present/buttons.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { type Page, usePage } from "../ui/page.ts";
import type { ActivityPart, DialogPart } from "../ui/parts.ts";
import { PreferenceItems } from "../ui/preference-items.tsx";
import { ENTRIES, type Entry } from "./parts.ts";
import { words } from "./words.ts";
import "./header.css";

const partOf = (entry: Entry): DialogPart | ActivityPart => ("dialog" in entry ? entry.dialog : entry.activity);
const offered = (page: Page, entries: readonly Entry[]): Entry[] =>
  entries.filter((entry) => page.offers(partOf(entry)));

function about(page: Page, entry: Entry): Parameters<typeof MenuItem>[0] & { icon: typeof Ellipsis } {
  const { id, icon, name } = partOf(entry);
  const onClick = (): void => ("dialog" in entry ? page.openDialog(entry.dialog) : page.begin(entry.activity));
  return { id, icon, name: page.say(name), onClick };
}

function Items({ entries }: { entries: readonly Entry[] }): JSX.Element {
  const page = usePage();
  return (
    <>
      {offered(page, entries).map((entry) => (
        <MenuItem key={entry} {...about(page, entry)} />
      ))}
    </>
  );
}

function EntryButton({ entry, class: extra }: { entry: Entry; class?: string }): JSX.Element {
  const { id, icon, name, onClick } = about(usePage(), entry);
  return <IconButton part={id} icon={icon} label={name} text={name} class={extra} onClick={onClick} />;
}

function FillItem({ side }: { side: "board" | "panel" }): JSX.Element {
  const page = usePage();
  const fills = page.filling.value === side;
  const toggle = (): void => {
    page.filling.value = fills ? undefined : side;
  };
  const icon = side === "board" ? PanelRightClose : PanelLeftClose;
  return <MenuItem icon={icon} name={page.say(words).fill[side]} pressed={fills} onClick={toggle} />;
}

function MoreMenu(): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  return (
    <Menu name={t.more} icon={Ellipsis} class="more">
      <div class="narrow-only">
        <Items entries={[ENTRIES.share]} />
      </div>
      <Items entries={[ENTRIES.saved]} />
      <hr />
      <ZoomItem />
      <FillItem side="board" />
      <FillItem side="panel" />
      <hr />
      <PreferenceItems />
      <Items entries={[{ dialog: help }]} />
    </Menu>
  );
}

export function Header(): JSX.Element {
  const page = usePage();
  const [{ workspace, parts }, t] = [page, page.say(words)];
  return (
    <header class="header">
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 3v18M12 3v18M20 3v18M4 8h8M12 15h8" />
        </svg>
        <span>Stepladder</span>
      </h1>
      <fieldset class="segments" aria-label={t.puzzle}>
        {(Object.keys(parts.puzzles) as Kind[]).map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={workspace.kind.value === kind}
            onClick={() => page.switchTo(kind)}
          >
            {page.say(parts.puzzles[kind].words).name}
          </button>
        ))}
      </fieldset>
      <Menu name={t.learn}>
        <Items entries={ENTRIES.learn} />
        {offered(page, ENTRIES.practise).length > 0 && <hr />}
        <Items entries={ENTRIES.practise} />
        <div class="narrow-only">
          <Items entries={[ENTRIES.own]} />
        </div>
      </Menu>
      {page.offers(partOf(ENTRIES.own)) && <EntryButton entry={ENTRIES.own} class="wide-only" />}
      <Menu name={t.teach}>
        <PresentItem />
        <HideAnswerItem />
        <hr />
        {page.offers(lessons) && <WriteLessonItem />}
        <Items entries={ENTRIES.teach} />
      </Menu>
      <EntryButton entry={ENTRIES.share} class="wide-only push" />
      <MoreMenu />
    </header>
  );
}
