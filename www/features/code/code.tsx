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
import { type Line, listing } from "./listings.ts";
import { words } from "./words.ts";
import "./code.css";

function runTo(page: Page, tag: string): void {
  const { player } = page.workspace;
  // Tokens walk inside a check, so that line is reached through one.
  if (tag !== "walk") page.jump({ line: tag });
  else if (player.innerCount.value > 0 || player.jump({ line: "check" })) player.into();
}

function useListing(page: Page): Line[] {
  const { doc, spec } = page.workspace.player.shown.value;
  const [{ kind, options }, { mistake }] = [doc.value, spec.value];
  const full = options.algorithm === "backtracking" && options.check === "full" ? "-full" : "";
  const name = mistake ? `mistakes/${kind}/${mistake}` : `${kind}/${options.algorithm}${full}`;
  const language = mistake ? "python" : page.language.value;
  return useMemo(() => listing(name, language), [name, language]);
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
      runTo={(tag) => runTo(page, tag)}
    />
  );
}
