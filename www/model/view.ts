import type { Position } from "../../js/lib/position.ts";
import type { Doc, Language, OpenActivity, Setting } from "../../js/lib/wasm/stepladder.js";

export type ActivityState = OpenActivity["state"];

/** All that a person is looking at. A link, a shelf entry and the browser's history each hold one. */
export interface View extends Setting {
  doc: Doc;
  position: Position;
}

export const LANGUAGES: Record<Language, string> = { python: "Python", cpp: "C++", java: "Java" };

/** What a listing is written in. */
export type Notation = NonNullable<Setting["language"]>;

export const isNotation = (name: unknown): name is Notation =>
  name === "pseudocode" || Object.hasOwn(LANGUAGES, String(name));

/** The part of a setting that follows the user from one puzzle to the next. */
export function habits({ tab, language, hideAnswer }: Setting): Setting {
  return { tab, language, hideAnswer };
}
