// A mistake's smallest counterexample on the board, and the puzzle that gave way to it.
import { computed, signal } from "@preact/signals";
import type { Doc, KnownMistake } from "../../../js/lib/wasm/stepladder.js";
import { parseDoc, sameDoc } from "../../model/doc.ts";
import { START } from "../../model/position.ts";
import type { Page } from "../../ui/page.ts";

export class Counterexamples {
  readonly #swap = signal<{ before: Doc; after: Doc } | undefined>(undefined);
  /** The puzzle that was on the board, until the user changes the one that took its place unasked. */
  readonly displaced = computed(() => {
    const swap = this.#swap.value;
    return swap && sameDoc(swap.after, this.page.workspace.doc.value) ? swap.before : undefined;
  });

  constructor(private readonly page: Page) {}

  open({ counterexample }: KnownMistake): void {
    const { engine, kind } = this.page.workspace;
    this.#show(parseDoc(engine, kind.value, counterexample));
  }

  openIfHarmless(mistake: KnownMistake): void {
    const { doc, player } = this.page.workspace;
    const [before, { status, answer, parting, solution }] = [doc.value, player.shown.value.run.value];
    const isOnlySlow = mistake.wrong === mistake.right;
    const shows = isOnlySlow ? parting !== undefined : answer !== solution?.answer;
    if (status !== "ready" || shows) return;
    this.open(mistake);
    this.#swap.value = { before, after: doc.value };
  }

  readonly putBack = (): void => {
    const before = this.displaced.value;
    this.#swap.value = undefined;
    if (before) this.#show(before);
  };

  #show(doc: Doc): void {
    const { workspace } = this.page;
    workspace.open({ ...workspace.view(), doc, position: START });
  }
}
