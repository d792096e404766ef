import { computed, signal } from "@preact/signals";
import type { Locale } from "../../js/lib/words/catalogue.ts";
import type { Notation } from "./view.ts";

/** What the user has chosen. Whatever is absent follows the browser. */
export interface Choices {
  locale?: Locale;
  theme?: "light" | "dark";
  language?: Notation;
  letterKeys?: boolean;
  /** The board's share of the window, from 0 to 1. */
  split?: number;
}

function browserLocale(): Locale {
  return navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "ko" || tag === "en") ?? "en";
}

export class Preferences {
  readonly chosen = signal<Choices>({});
  readonly #system = matchMedia("(prefers-color-scheme: dark)");
  readonly #systemDark = signal(this.#system.matches);

  readonly locale = computed<Locale>(() => this.chosen.value.locale ?? browserLocale());
  readonly dark = computed(() =>
    this.chosen.value.theme ? this.chosen.value.theme === "dark" : this.#systemDark.value,
  );
  readonly letterKeys = computed(() => this.chosen.value.letterKeys ?? true);

  /** It follows the system until `ended`. */
  constructor(ended?: AbortSignal) {
    const follow = ({ matches }: MediaQueryListEvent): void => {
      this.#systemDark.value = matches;
    };
    this.#system.addEventListener("change", follow, { signal: ended });
  }

  choose(change: Choices): void {
    this.chosen.value = { ...this.chosen.value, ...change };
  }
}
