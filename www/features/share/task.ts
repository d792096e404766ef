import { nextTurn } from "../../engine/turn.ts";
import type { Page } from "../../ui/page.ts";

const SLICE_MS = 30;

/** An export that is under way. It stops for breath, so that the page can show progress and take a cancel. */
export class Task {
  #sliceEnd = 0;

  constructor(
    readonly page: Page,
    readonly signal: AbortSignal,
    private readonly report: (share: number) => void = () => {},
  ) {}

  async progress(done: number, total: number): Promise<void> {
    if (performance.now() >= this.#sliceEnd) {
      this.report(done / total);
      await nextTurn();
      this.#sliceEnd = performance.now() + SLICE_MS;
    }
    this.signal.throwIfAborted();
  }
}
