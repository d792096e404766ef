// The question that the view stands at, and what it keeps off the board.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Asked, BoardHandle } from "../../../js/lib/wasm/stepladder.js";
import type { Direction } from "../../ui/direction.ts";
import type { Page } from "../../ui/page.ts";
import { explanationOf } from "../tasks/wording.ts";
import { readRound } from "./round.ts";

export class Questioner {
  readonly question: ReadonlySignal<Asked | undefined>;
  readonly #seed = computed(() => {
    const { seed, asked } = readRound(this.page.workspace);
    return (seed + asked) % 2 ** 32;
  });

  constructor(private readonly page: Page) {
    const from = computed(() => readRound(page.workspace).from);
    this.question = computed(() => (from.value === undefined ? undefined : this.ask(from.value)));
  }

  ask(from: string): Asked | undefined {
    const [{ board }, seed] = [this.page.workspace, this.#seed.value];
    return board.run.value.status === "ready"
      ? board.use((handle) => (handle as BoardHandle).question(from, seed))
      : undefined;
  }
}

export function directQuiz(page: Page): Direction {
  const [{ from, given }, question] = [readRound(page.workspace), page.own(Questioner).question.value];
  if (!question) return { conceals: from === undefined };
  if (given === undefined) return { conceals: question.conceal };
  const { token, retrace, concealAfter } = question;
  const caption = (): string => explanationOf(page, question, "");
  return { conceals: concealAfter, overlay: retrace ? { kind: "reason", spots: [], token, caption } : undefined };
}
