import { breather } from "../../engine/turn.ts";
import type { Page } from "../../ui/page.ts";
import { type Block, drawPage, type Paper, paginate } from "./pages.tsx";

/** What a dialog can print, and what the teacher should know of it. */
export interface Draft {
  sheet: Paper;
  key?: Paper;
  notes: string[];
}

/** Why nothing can be printed. Its message is for the user. */
export class Unprintable extends Error {}

/** A draft that is under way. It stops for breath, so that the dialog can show progress and take a change. */
export class Drafting {
  readonly notes = new Set<string>();
  readonly #breathe = breather();

  constructor(
    readonly page: Page,
    private readonly signal: AbortSignal,
    private readonly report: (share: number) => void,
  ) {}

  async breathe(share?: number): Promise<void> {
    if (share !== undefined) this.report(share);
    await this.#breathe();
    this.signal.throwIfAborted();
  }

  /** The blocks as pages, numbered from 1 under a running head. */
  async set(blocks: readonly Block[], head: string): Promise<string[]> {
    const pages = paginate(blocks, this.page.preferences.locale.value);
    const drawn: string[] = [];
    for (const each of pages) {
      await this.breathe();
      drawn.push(drawPage(each, head, drawn.length + 1, pages.length));
    }
    return drawn;
  }
}
