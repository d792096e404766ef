import type { Page } from "../../ui/page.ts";
import type { Found } from "../incoming/found.ts";
import { offer, take } from "../incoming/incoming.tsx";

/** What the user has typed. It stands until the drawing changes some other way. */
export interface Typed {
  /** With none, the box shows the drawing's own. */
  text: string | undefined;
  puzzle: Uint8Array;
  error?: unknown;
  /** Puzzles in it that wait for a click: several, or one of the other kind. */
  waiting?: Found[];
}

/**
 * Reads the box's text. A link, a shelf or a program has no place in the box once it has been opened.
 * Gives nothing if the drawing changes some other way while a long text is being read.
 */
export async function takeTyped(page: Page, text: string, pasted: boolean): Promise<Typed | undefined> {
  const { workspace } = page;
  const typed = (more: Partial<Typed> = {}): Typed => ({ text, puzzle: workspace.doc.value.puzzle, ...more });
  const { puzzle } = workspace.doc.value;
  const isOvertaken = (): boolean => workspace.doc.value.puzzle !== puzzle;
  try {
    const found = await take(page, text);
    const [first, second] = found;
    if (!first) return typed({ text: undefined });
    if (isOvertaken()) return undefined;
    if (!second && first.doc.kind === workspace.kind.value) {
      // A paste is a change of its own, so that it is never saved over what was typed before it.
      workspace.replace(first.doc, pasted ? undefined : "text");
      workspace.expected.value = first.expected;
      return typed();
    }
    // Half-typed text may happen to read as the other puzzle, so only a paste turns the page over to it.
    if (pasted) offer(page, found);
    return typed({ waiting: pasted && !second ? undefined : found });
  } catch (error) {
    return isOvertaken() ? undefined : typed({ error });
  }
}
