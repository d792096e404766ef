// Files and links that are neither a puzzle nor a view, such as a lesson. Every way in hands them to their part.
import type { Page } from "./page.ts";

export interface Arrival {
  /** A file's text, what was pasted, or the address's fragment with its `#`. */
  text: string;
  /** The file's name. */
  name?: string;
}

export interface DocumentPart {
  /** It is in the first load, so it goes by a mark, and leaves reading to `open`. It claims a damaged one too. */
  claims(text: string): boolean;
  /** All that came together, as in one drop. It tells the user itself what it cannot read. */
  open(page: Page, arrivals: readonly [Arrival, ...Arrival[]]): void;
}

/** The first `format` that a JSON file names, even if the file is damaged further on. */
export const formatOf = (text: string): string | undefined =>
  /^\s*\{/.test(text) ? /"format"\s*:\s*"(stepladder-[a-z-]+)"/.exec(text)?.[1] : undefined;
