import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import type { Language } from "../../../js/lib/wasm/stepladder.js";
import { LANGUAGES } from "../../model/view.ts";
import { copyText } from "../../ui/files.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { words } from "./words.ts";
import "./code.css";

/** The program's language, a copy of it, and for the keyboard, the lines that a click would run to. */
export function ProgramMenu(): JSX.Element | null {
  const page = usePage();
  const [t, listing] = [page.say(words), page.listing.value];
  if (!listing) return null;
  const choose = (language: Language): void => {
    page.preferences.choose({ language });
    page.workspace.adjust({ language });
  };
  const lines = listing.source.split("\n");
  return (
    <Menu name={t.listing} text={LANGUAGES[listing.language]}>
      {listing.languages.map((each) => (
        <MenuItem key={each} name={LANGUAGES[each]} pressed={each === listing.language} onClick={() => choose(each)} />
      ))}
      <hr />
      <MenuItem icon={Copy} name={page.say(common).copy} onClick={() => copyText(page, listing.source)} />
      <hr />
      {listing.stops.map(({ line, tag }) => (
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
