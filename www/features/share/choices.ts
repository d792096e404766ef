import { computed, signal } from "@preact/signals";
import { type Choice, type FigurePart, longest, PARTS, TELLING_STEPS } from "../../../js/lib/figure.ts";
import type { BoardHandle } from "../../../js/lib/wasm/stepladder.js";
import type { Board } from "../../model/board.ts";
import { leaders } from "../../model/following.ts";
import type { Page } from "../../ui/page.ts";
import type { FilterName } from "../../ui/puzzle.ts";

export const SIZES = { small: 480, blog: 720, large: 1280, own: undefined };
/** Frames in a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 20];

export type Tab = "figure" | "animation" | "embed" | "data";
export type Filter = "all" | "spread" | FilterName;

const USUAL: readonly FigurePart[] = ["board", "sentence", "legend"];
const OF_PUZZLE: readonly FigurePart[] = ["puzzle", "legend"];

/** What the user has chosen in Share. It lasts as long as the page, so that a set of figures can match. */
export class Choices {
  readonly tab = signal<Tab>("figure");
  /** What is on screen, until a part is ticked. */
  readonly chosen = signal<readonly FigurePart[] | undefined>(undefined);
  /** One of two boards, by its place. */
  readonly side = signal<number | undefined>(undefined);
  readonly size = signal<keyof typeof SIZES>("blog");
  /** The page's own, until it is chosen. */
  readonly dark = signal<boolean | undefined>(undefined);
  readonly speed = signal(1);
  readonly filter = signal<Filter>("all");

  constructor(private readonly page: Page) {}

  readonly ticked = computed(
    (): readonly FigurePart[] =>
      this.chosen.value ?? (this.page.workspace.setting.value.tab === "calls" ? [...USUAL, "tree"] : USUAL),
  );

  readonly boards = computed((): readonly Board[] => {
    const all = this.page.workspace.player.boards.value;
    const one = all[this.side.value ?? -1];
    return one ? [one] : all;
  });

  /** A quiz, a game or a lesson's question keeps the run to itself. */
  readonly isLocked = computed(() => this.page.runLocked.value || this.page.concealed.value);

  /** A bare puzzle does not move. */
  readonly offered = computed((): readonly FigurePart[] => {
    if (this.isLocked.value) return ["board", ...OF_PUZZLE];
    const running = this.boards.value.filter(({ run }) => run.value.status === "ready");
    const lacks: Partial<Record<FigurePart, boolean>> = {
      puzzle: this.tab.value !== "figure",
      // The core module cannot tell. The boards load again when the full one comes, and so does this.
      tree: !running.some((board) => board.use((handle) => (handle as Partial<BoardHandle>).hasTree?.())),
      code: running.length === 0 || !this.page.listing.value,
    };
    return PARTS.filter((part) => !lacks[part]);
  });

  readonly isBare = computed(() => this.ticked.value.includes("puzzle") && this.offered.value.includes("puzzle"));

  readonly parts = computed((): readonly FigurePart[] => {
    const allowed = this.isBare.value ? OF_PUZZLE : this.offered.value;
    const parts = allowed.filter((part) => this.ticked.value.includes(part));
    return parts.length > 0 ? parts : ["board"];
  });

  /** Every frame of a large city at its own size would take minutes to make. */
  readonly sizes = computed(() =>
    (Object.keys(SIZES) as (keyof typeof SIZES)[]).filter((size) => size !== "own" || this.tab.value !== "animation"),
  );

  readonly shownSize = computed(() => (this.sizes.value.includes(this.size.value) ? this.size.value : "blog"));

  readonly figure = computed((): Choice => {
    const { preferences, language, workspace, concealed } = this.page;
    return {
      parts: this.parts.value,
      width: SIZES[this.shownSize.value],
      dark: this.dark.value ?? preferences.dark.value,
      locale: preferences.locale.value,
      codeLanguage: language.value,
      hideAnswer: workspace.setting.value.hideAnswer,
      conceal: concealed.value,
    };
  });

  /** How many of the boards' steps may leave the page. */
  openSteps(boards: readonly Board[]): bigint {
    const length = longest(leaders(boards).map(({ run }) => run.value));
    const kept = this.page.workspace.setting.value.hideAnswer ? TELLING_STEPS : 0n;
    return this.isLocked.value || length < kept ? 0n : length - kept;
  }
}
