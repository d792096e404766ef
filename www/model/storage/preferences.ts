import type { Choices, Preferences } from "../preferences.ts";
import { isNotation } from "../view.ts";
import type { Store } from "./store.ts";

const KEY = "preferences";

function revive(record: Record<string, unknown>): Choices {
  const oneOf = <T>(field: string, ...allowed: T[]): T | undefined => allowed.find((value) => value === record[field]);
  const { language, split } = record;
  return {
    locale: oneOf("locale", "en" as const, "ko" as const),
    theme: oneOf("theme", "light" as const, "dark" as const),
    language: isNotation(language) ? language : undefined,
    letterKeys: oneOf("letterKeys", true, false),
    split: typeof split === "number" && split > 0 && split < 1 ? split : undefined,
  };
}

export function keepPreferences(store: Store, { chosen }: Preferences): void {
  let known = store.read(KEY, revive) ?? {};
  chosen.value = known;
  chosen.subscribe((now) => {
    // Only what this tab has changed is written, over whatever another tab has stored since.
    const changed = Object.entries(now).filter(([name, value]) => known[name as keyof Choices] !== value);
    known = now;
    if (changed.length === 0 || store.isFromNewerRelease(KEY)) return;
    store.write(KEY, { ...store.read(KEY, revive), ...Object.fromEntries(changed) });
  });
}
