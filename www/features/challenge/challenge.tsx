// A `repair` or `routes` task on the user's own puzzle, with a running count in place of a mark.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Goal, Spot, Standing } from "../../../js/lib/wasm/stepladder.js";
import { randomSeed } from "../../model/progress.ts";
import { termsOf } from "../../model/task.ts";
import { usePicker } from "../../ui/board/listening.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { LessonLink } from "../../ui/lesson-link.tsx";
import { usePage } from "../../ui/page.ts";
import type { PracticeWords } from "../../ui/practice.ts";
import { withPractice } from "../../ui/with-practice.ts";
import { newGame, useGame } from "../tasks/game.ts";
import { taskInWords, unfitInWords } from "../tasks/wording.ts";
import { words as taskWords } from "../tasks/words.ts";
import { Challenger } from "./direction.ts";
import { words } from "./words.ts";

interface Props {
  own: PracticeWords;
  goal: Goal;
  standing: Standing;
  /** The moves that the standing is about. */
  shown: Spot[];
}

function Playing({ own, goal: { task, model }, standing: { tally, headway }, shown }: Props): JSX.Element {
  const page = usePage();
  const [{ workspace }, t, ofTasks] = [page, page.say(words), page.say(taskWords)];
  const challenger = page.own(Challenger);
  const [doc, game, { moves, refusal }] = [workspace.doc.value, challenger.game.value, challenger.played.value];
  const fresh = challenger.standing.value.value;
  const { travel, askHint, hint } = useGame({
    doc,
    read: () => challenger.game.peek(),
    write: (next) => challenger.record(next),
    moves,
    found: fresh?.hint,
  });
  // The puzzle's answer is either the number of moves to make, or the count before the first.
  const [hidden, isAnswer] = [workspace.setting.value.hideAnswer, termsOf(workspace.engine, task).hidesAnswer];
  const advice = (): string | undefined => {
    if (refusal) return own.refusals[refusal];
    if (headway === "wasteful") return own.wasteful;
    return headway === "overshot" && !(hidden && isAnswer) ? own.overshot : undefined;
  };
  const hidesTally = hidden && !isAnswer && shown.length === 0;
  const solved = headway === "solved";
  return (
    <>
      <p class="question" data-testid="question">
        {(!hidden && own.goal?.(model.length)) || taskInWords(page, { ...doc, task })}
      </p>
      <div class="row">
        <button type="button" disabled={solved} onClick={askHint}>
          {ofTasks.hint}
        </button>
        <button type="button" aria-disabled={game.clicks.length === 0} onClick={() => travel("undo")}>
          {t.undo}
        </button>
        <button type="button" onClick={() => challenger.record(newGame())}>
          {ofTasks.again}
        </button>
        {!isAnswer && (
          <button type="button" onClick={() => challenger.record(newGame(), randomSeed())}>
            {t.another}
          </button>
        )}
      </div>
      <p role="status" data-testid="verdict" aria-busy={!fresh} class={solved ? "feedback is-right" : "feedback"}>
        {hidesTally ? t.yourMove : own.standing(tally)} {solved && <strong>{t.solved(game.hints)}</strong>}{" "}
        {hint ?? advice()}
      </p>
      {solved && <LessonLink name={t.series} idIn={({ challenges }) => challenges} />}
    </>
  );
}

/** With no game, a tap on the board still draws nothing. */
function Waiting({ reason }: { reason?: string }): JSX.Element | null {
  usePicker(() => {}, []);
  return reason ? <p>{reason}</p> : null;
}

export const ChallengeView = withPractice(({ practice }) => {
  const page = usePage();
  const { setting, goal, played, standing } = page.own(Challenger);
  const [own, set] = [page.say(practice.words), setting.value.value];
  // The last result stays on the page while the next is worked out, so that nothing flickers.
  const last = useRef<Omit<Props, "own">>(undefined);
  if (goal.value && standing.value.value)
    last.current = { goal: goal.value, standing: standing.value.value, shown: played.value.moves };
  if (set && "unfit" in set) {
    const { unfit } = set;
    if (unfit.why === "too-hard") return <Waiting reason={unfitInWords(page, unfit)} />;
    return <Waiting reason={unfit.why === "count-too-large" ? page.say(words).tooLarge : own.impossible} />;
  }
  return (
    <>
      {last.current ? <Playing own={own} {...last.current} /> : <Waiting />}
      <JobStatus job={set ? standing.value : setting.value} />
    </>
  );
});
