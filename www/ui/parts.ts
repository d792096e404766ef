// What a feature can add to the page. The app holds the one list of them.
import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { Kind, Options, Setting } from "../../js/lib/wasm/stepladder.js";
import type { Catalogue } from "../../js/lib/words/catalogue.ts";
import type { Capabilities, PuzzlePart } from "./puzzle.ts";

export interface Part<Props = object> {
  /** Links hold this, so it stays as it is. */
  id: string;
  name: Catalogue<string>;
  Body: ComponentType<Props>;
  /** It is offered only on a puzzle that has all of these. */
  needs?: readonly (keyof Capabilities)[];
}

export interface TabPart extends Part {
  /** Shown at the end of the row of tabs while this one is open. */
  Tools?: ComponentType;
  /** It shows the run's program, or what that holds. */
  shows?: "listing" | "data";
  /** The tab that shares its room, where there is enough. */
  above?: string;
  /** Its name on this run, if that is not the usual one. */
  nameOn?(puzzle: PuzzlePart, options: Options): Catalogue<string> | undefined;
}

interface Beginning extends Omit<Setting, "activity"> {
  state?: Record<string, string>;
  /** A puzzle of the visit's own. */
  text?: string;
}

export interface ActivityPart extends Part {
  icon: LucideIcon;
  /** What the view begins with, besides the activity's name: its state, its runs, and whether it is a visit. */
  begin?(puzzle: PuzzlePart, options: Options): Beginning;
  /** It owns the board, so the transport and the drawing tools rest, and the answer is not shown. */
  locksRun?: boolean;
  /** Neither its panel nor its director is asked for anything until the full module has come. */
  needsFullEngine?: true;
  /** Whether the tabs stay under it, in this setting. */
  keepsTabs?(setting: Setting): boolean;
  /** The tabs that stand under it, in place of the usual ones. */
  tabs?(usual: readonly TabPart[], setting: Setting): readonly TabPart[];
  /** Shown beside its name. */
  Tools?: ComponentType;
  /** Shown in Share, under the link. */
  Sharing?: ComponentType;
  /** It goes on when the user turns to the other puzzle. */
  followsPuzzle?: boolean;
}

export interface DialogPart extends Part<{ title: string }> {
  icon: LucideIcon;
}

export interface Parts {
  puzzles: Record<Kind, PuzzlePart>;
  /** The first is open unless the view names another. */
  tabs: readonly TabPart[];
  activities: readonly ActivityPart[];
  /** What Share offers to print. */
  papers?: readonly DialogPart[];
}
