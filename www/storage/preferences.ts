import { chosen, type Preferences } from "../state/preferences.ts";
import { isFromNewerRelease, readRecord, writeRecord } from "./store.ts";

const KEY = "preferences";

function revive(record: Record<string, unknown>): Preferences {
  const oneOf = <T>(field: string, ...allowed: T[]): T | undefined => allowed.find((value) => value === record[field]);
  return {
    locale: oneOf("locale", "en" as const, "ko" as const),
    theme: oneOf("theme", "light" as const, "dark" as const),
    language: oneOf("language", "python" as const, "cpp" as const, "java" as const),
    letterKeys: oneOf("letterKeys", true, false),
  };
}

export function keepPreferences(): void {
  let known = readRecord(KEY, revive) ?? {};
  chosen.value = known;
  chosen.subscribe((now) => {
    // Only what this tab has changed is written, over whatever another tab has stored since.
    const changed = Object.entries(now).filter(([name, value]) => known[name as keyof Preferences] !== value);
    known = now;
    if (changed.length === 0 || isFromNewerRelease(KEY)) return;
    writeRecord(KEY, { ...readRecord(KEY, revive), ...Object.fromEntries(changed) });
  });
}
