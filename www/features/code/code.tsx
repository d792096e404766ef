import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Language } from "../../../lib/wasm/stepladder.js";
import { LANGUAGES } from "../../model/view.ts";
import { copyText } from "../../ui/files.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { type Page, usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { ListingView } from "./listing-view.tsx";
import { type Line, linesOf } from "./listings.ts";
import { words } from "./words.ts";
import "./code.css";

function useListing(page: Page): Line[] {
  const [board, language] = [page.workspace.player.shown.value, page.language.value];
  const listing = useMemo(() => board.use((handle) => handle.listing(language)), [board.run.value, language]);
  return useMemo(() => (listing ? linesOf(listing) : []), [listing]);
}

export function LanguageMenu(): JSX.Element {
  const page = usePage();
  const lines = useListing(page);
  const choose = (language: Language): void => {
    page.preferences.choose({ language });
    page.workspace.adjust({ language });
  };
  return (
    <Menu name={page.say(words).language} text={LANGUAGES[page.language.value].name}>
      {(Object.keys(LANGUAGES) as Language[]).map((each) => (
        <MenuItem
          key={each}
          name={LANGUAGES[each].name}
          pressed={each === page.language.value}
          onClick={() => choose(each)}
        />
      ))}
      <hr />
      <MenuItem
        icon={Copy}
        name={page.say(common).copy}
        onClick={() => copyText(page, lines.map(({ text }) => `${text}\n`).join(""))}
      />
    </Menu>
  );
}

export function Code(): JSX.Element {
  const page = usePage();
  return (
    <ListingView
      lines={useListing(page)}
      lit={page.workspace.player.settled.value?.tag}
      runTo={(line) => page.jump({ line })}
    />
  );
}
