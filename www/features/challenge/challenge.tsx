import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Challenge, Spot } from "../../../js/lib/wasm/stepladder.js";
import { isHuge } from "../../../js/lib/words/numbers.ts";
import { awaited } from "../../model/awaited.ts";
import { sameSpot } from "../../model/doc.ts";
import { followJob } from "../../model/job.ts";
import { randomSeed } from "../../model/progress.ts";
import { useListener, usePicker } from "../../ui/board/listening.ts";
import type { Direction } from "../../ui/direction.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { type Page, usePage } from "../../ui/page.ts";
import type { Practice } from "../../ui/practice.ts";
import { withPractice } from "../../ui/with-practice.ts";
import { type Game, newGame, readGame, recordGame, travelled } from "./game.ts";
import { words } from "./words.ts";

class Standing {
  readonly job;
  #last: Challenge | undefined;
  /** The last result stays on the page while the next is worked out, so that nothing flickers. */
  readonly shown = computed(() => {
    const { value, status } = this.job.value;
    this.#last = status === "idle" ? undefined : (value ?? this.#last);
    return this.#last;
  });
  readonly practice;

  constructor({ workspace, puzzle }: Page) {
    this.practice = computed(() => awaited(Promise.resolve(puzzle.value.practice?.()), () => {}));
    this.job = followJob(workspace.engine, "challenge", () => {
      const [{ kind, puzzle }, { seed, clicks }] = [workspace.doc.value, readGame(workspace)];
      return workspace.activity.value?.name === "challenge" ? [kind, puzzle, seed, clicks] : undefined;
    });
    this.shown.subscribe(() => {});
  }
}

const isPlayable = (standing?: Challenge): boolean => standing?.target !== undefined && !isHuge(standing.target);

export function directChallenge(page: Page): Direction {
  const { shown, practice } = page.own(Standing);
  const [standing, own] = [shown.value, practice.value.value?.words];
  const caption = (): string =>
    own && isPlayable(standing) ? `${page.say(own).how} ${page.say(words).unchanged}` : "";
  return { overlay: { kind: standing?.overlay ?? "attempt", spots: standing?.moves ?? [], caption } };
}

function Attempt({ practice }: { practice: Practice }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t, own] = [page, page.say(words), page.say(practice.words)];
  const game = readGame(workspace);
  const [job, standing] = [page.own(Standing).job.value, page.own(Standing).shown.value];
  const playable = isPlayable(standing);
  const hint = game.hinted ? job.value?.hint : undefined;
  const hidden = workspace.setting.value.hideAnswer ?? false;
  const hidesTarget = hidden && practice.targetIsAnswer;

  const set = (next: Game): void => recordGame(workspace, next);
  /** The game in the view at this instant, less a refused click, which is not worth an undo. */
  const played = (): Game => {
    const now = readGame(workspace);
    const refused = job.value?.refusal && now.clicks.length === game.clicks.length;
    return refused ? { ...now, clicks: now.clicks.slice(0, -1) } : now;
  };
  const click = (spot: Spot): void => {
    if (playable) set({ ...played(), clicks: [...played().clicks, spot], undone: [], hinted: false });
  };
  const travel = (way: "undo" | "redo"): void => set(travelled(played(), way));
  usePicker(click, hint ? [hint] : []);
  useListener(page.pointing.undoer, travel);
  useLayoutEffect(() => hint && workspace.player.reveal(hint), [hint]);

  if (!standing) return <JobStatus job={job} />;
  if (!playable) return <p>{standing.target ? t.tooLarge : own.impossible}</p>;
  const { moves, progress, refusal } = standing;
  const solved = progress === "solved";
  const advice = (): string | undefined => {
    const takesBack = moves.some((move) => sameSpot(move, hint));
    if (hint) return t[takesBack ? "takeBack" : "play"](page.say(page.puzzle.value.words).spot(hint));
    if (refusal) return own.refusals[refusal];
    if (progress === "wasteful") return own.wasteful;
    return progress === "overshot" && !hidesTarget ? own.overshot : undefined;
  };
  const hidesCurrent = hidden && !practice.targetIsAnswer && moves.length === 0;
  return (
    <>
      <p class="question" data-testid="question">
        {own.goal(hidesTarget ? undefined : standing.target)}
      </p>
      <div class="row">
        <button
          type="button"
          disabled={solved}
          onClick={() => game.hinted || set({ ...game, hinted: true, hints: game.hints + 1 })}
        >
          {t.hint}
        </button>
        <button type="button" aria-disabled={game.clicks.length === 0} onClick={() => travel("undo")}>
          {t.undo}
        </button>
        <button type="button" onClick={() => set(newGame(game.seed))}>
          {t.again}
        </button>
        {!practice.targetIsAnswer && (
          <button type="button" onClick={() => set(newGame(randomSeed()))}>
            {t.another}
          </button>
        )}
      </div>
      <p role="status" data-testid="verdict" aria-busy={!job.value} class={solved ? "feedback is-right" : "feedback"}>
        {hidesCurrent ? t.yourMove : own.standing(standing.current)} {solved && <strong>{t.solved(game.hints)}</strong>}{" "}
        {advice()}
      </p>
      <JobStatus job={job} />
    </>
  );
}

export const ChallengeView = withPractice(Attempt);
