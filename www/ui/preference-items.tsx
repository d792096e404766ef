import { Languages, Moon } from "lucide-preact";
import type { JSX } from "preact";
import { MenuItem } from "./menu.tsx";
import { usePage } from "./page.ts";
import { common } from "./words.ts";

/** The language and the theme, for a menu. */
export function PreferenceItems(): JSX.Element {
  const page = usePage();
  const [{ preferences }, t] = [page, page.say(common)];
  const [other, dark] = [preferences.locale.value === "ko" ? "en" : "ko", preferences.dark.value] as const;
  return (
    <>
      <MenuItem
        icon={Languages}
        name={t.otherLanguage}
        lang={other}
        onClick={() => preferences.choose({ locale: other })}
      />
      <MenuItem
        icon={Moon}
        name={t.darkTheme}
        pressed={dark}
        onClick={() => preferences.choose({ theme: dark ? "light" : "dark" })}
      />
    </>
  );
}
