import { computed, effect, signal } from "@preact/signals";
import type { Language } from "../../lib/wasm/stepladder.js";
import { announcement } from "./ui.ts";

export type Locale = "en" | "ko";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const browserLocale =
  navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "ko" || tag === "en") ?? "en";

/** What the user has chosen. Whatever is absent follows the browser. */
export interface Preferences {
  locale?: Locale;
  theme?: "light" | "dark";
  language?: Language;
  letterKeys?: boolean;
}

export const chosen = signal<Preferences>({});
const browserDark = signal(systemDark.matches);

export const locale = computed<Locale>(() => chosen.value.locale ?? browserLocale);
export const dark = computed(() => (chosen.value.theme ? chosen.value.theme === "dark" : browserDark.value));
export const codeLanguage = computed<Language>(() => chosen.value.language ?? "python");
export const letterKeys = computed(() => chosen.value.letterKeys ?? true);

export function prefer(change: Preferences): void {
  if (change.locale) announcement.value = "";
  chosen.value = { ...chosen.value, ...change };
}

export function applyPreferences(): void {
  systemDark.addEventListener("change", () => {
    browserDark.value = systemDark.matches;
  });
  effect(() => {
    document.documentElement.lang = locale.value;
    document.documentElement.dataset.theme = dark.value ? "dark" : "light";
  });
}
