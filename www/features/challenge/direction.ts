// The task that the view's seed sets, the game as the view holds it, and what that puts on the board.
import { computed } from "@preact/signals";
import { awaited } from "../../model/awaited.ts";
import { followJob } from "../../model/job.ts";
import { readSpots, readWhole, writeSpots } from "../../model/progress.ts";
import type { Direction } from "../../ui/direction.ts";
import type { Page } from "../../ui/page.ts";
import { type Game, play } from "../tasks/game.ts";
import { words } from "./words.ts";

export class Challenger {
  readonly #state = computed(() => this.page.workspace.activity.value?.state ?? {});
  readonly game = computed((): Game => {
    const [{ moves, undone, hints, hinted }, facts] = [this.#state.value, this.page.workspace.board.facts.value];
    const counted = { hints: readWhole(hints), hinted: hinted === "1" };
    return { clicks: readSpots(moves, facts), undone: readSpots(undone, facts), ...counted };
  });
  readonly played = computed(() => play(this.page.workspace.engine, this.page.workspace.doc.value, this.game.value));
  readonly practice = computed(() => awaited(Promise.resolve(this.page.puzzle.value.practice?.()), () => {}));
  readonly setting;
  readonly goal = computed(() => {
    const set = this.setting.value.value;
    return set && "goal" in set ? set.goal : undefined;
  });
  readonly standing;

  constructor(private readonly page: Page) {
    const { engine, doc, activity } = page.workspace;
    this.setting = followJob(engine, "challenge", () => {
      const [{ kind, puzzle }, { seed }] = [doc.value, this.#state.value];
      return activity.value?.name === "challenge" ? [kind, puzzle, readWhole(seed)] : undefined;
    });
    this.standing = followJob(engine, "standing", () => {
      const [{ kind, puzzle }, goal] = [doc.value, this.goal.value];
      return goal && [kind, puzzle, goal, this.played.value.moves];
    });
  }

  record({ clicks, undone, hints, hinted }: Game, seed = readWhole(this.#state.peek().seed)): void {
    this.page.workspace.record({
      seed: String(seed),
      moves: writeSpots(clicks),
      undone: writeSpots(undone),
      hints: hints ? String(hints) : undefined,
      hinted: hinted ? "1" : undefined,
    });
  }
}

export function directChallenge(page: Page): Direction {
  const { goal, played, standing, practice } = page.own(Challenger);
  const own = goal.value && practice.value.value?.words;
  const caption = (): string => (own ? `${page.say(own).how} ${page.say(words).unchanged}` : "");
  const isAnswer = goal.value?.task.kind === "repair" && standing.value.value?.headway === "solved";
  return { overlay: { kind: isAnswer ? "answer" : "attempt", spots: played.value.moves, caption } };
}
