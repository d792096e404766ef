import { Copy, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { LANGUAGES, type Notation } from "../../model/view.ts";
import { copyText } from "../../ui/files.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { usePseudocode } from "./pseudocode.tsx";
import { words } from "./words.ts";
import "./code.css";

/** The program's language, a copy of it to keep or to edit, and for the keyboard, the lines that a click would run to. */
export function ProgramMenu(): JSX.Element | null {
  const page = usePage();
  const [t, listing, pseudocode] = [page.say(words), page.listing.value, usePseudocode()];
  if (!listing || page.runLocked.value) return null;
  const choose = (language: Notation): void => {
    page.preferences.choose({ language });
    page.workspace.adjust({ language });
  };
  const { language, source } = listing;
  const [isPseudocode, names] = [page.showsPseudocode.value, { ...LANGUAGES, pseudocode: t.pseudocode }];
  const shown = isPseudocode ? "pseudocode" : language;
  const offered: Notation[] = page.hasPseudocode.value ? ["pseudocode", ...listing.languages] : listing.languages;
  const text = isPseudocode
    ? pseudocode.map(({ text, indent }) => `${"    ".repeat(indent)}${text}\n`).join("")
    : source;
  const stops = isPseudocode
    ? pseudocode.flatMap(({ tags: [tag] }, at) => (tag ? { line: at + 1, tag } : []))
    : listing.stops;
  const lines = text.split("\n");
  const edit = (): void => page.parts.editListing?.(page, { kind: page.workspace.kind.value, language, source });
  return (
    <Menu name={t.listing} text={names[shown]}>
      {offered.map((each) => (
        <MenuItem key={each} name={names[each]} pressed={each === shown} onClick={() => choose(each)} />
      ))}
      <hr />
      {page.parts.editListing && page.puzzle.value.programs && (
        <MenuItem
          icon={Pencil}
          name={t.edit}
          hint={isPseudocode ? t.editAs(names[language]) : undefined}
          onClick={edit}
        />
      )}
      <MenuItem icon={Copy} name={page.say(common).copy} onClick={() => copyText(page, text)} />
      <hr />
      {stops.map(({ line, tag }) => (
        <MenuItem
          key={line}
          class="run-to-line"
          name={t.runToLine(line)}
          hint={lines[line - 1]?.trim()}
          onClick={() => page.jump({ line: tag })}
        />
      ))}
    </Menu>
  );
}
