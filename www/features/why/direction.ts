// The picture that explains the answer stands on the board, until the user goes back to stepping the run.
import { computed, effect, untracked } from "@preact/signals";
import type { Doc, Kind } from "../../../js/lib/wasm/stepladder.js";
import { awaited } from "../../model/awaited.ts";
import type { Workspace } from "../../model/workspace.ts";
import type { Direction } from "../../ui/direction.ts";
import type { Page } from "../../ui/page.ts";

/** What the view's `show` is once the user has gone back to stepping the run. */
const STEP = "step";

export const isStepping = ({ activity }: Workspace): boolean => activity.value?.state.show === STEP;

export function stepInstead(workspace: Workspace): void {
  if (workspace.activity.peek()?.name === "why" && !untracked(() => isStepping(workspace)))
    workspace.record({ show: STEP });
}

/** The document, while the view asks why a puzzle of this kind has its answer. */
export function explained({ doc, setting }: Workspace, kind: Kind): Doc | undefined {
  const { activity, hideAnswer } = setting.value;
  return activity?.name === "why" && !hideAnswer && doc.value.kind === kind ? doc.value : undefined;
}

class Explanation {
  /** The panel's code comes with it, and tells of a failure. */
  readonly #reasons = computed(() => {
    const { why } = this.page.puzzle.value;
    return why && awaited(why.reasons(), () => {});
  });
  readonly #isOpen = computed(() => explained(this.page.workspace, this.page.workspace.kind.value) !== undefined);
  readonly picture = computed(() => {
    const { workspace } = this.page;
    if (!this.#isOpen.value || isStepping(workspace) || workspace.board.run.value.status === "drawing")
      return undefined;
    const Reasons = this.#reasons.value?.value;
    return Reasons && this.page.own(Reasons).picture.value;
  });

  constructor(private readonly page: Page) {
    const { workspace } = page;
    const { player } = workspace;
    let [moves, played] = [player.manualMoves.peek(), player.playing.peek()];
    effect(() => {
      const hasStepped = player.manualMoves.value > moves || (player.playing.value && !played);
      [moves, played] = [player.manualMoves.value, player.playing.value];
      if (hasStepped && this.#isOpen.peek()) untracked(() => stepInstead(workspace));
    });
    // What a picture is about may lie outside a zoomed board.
    computed(() => this.picture.value?.spots[0]).subscribe((spot) => spot && player.reveal(spot));
  }
}

export const directWhy = (page: Page): Direction => ({ overlay: page.own(Explanation).picture.value });
