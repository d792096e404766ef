// Answers that are given by choosing places on the board.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Spot } from "../../../js/lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import { writeSpots } from "../../model/progress.ts";
import type { Answer } from "../../model/task.ts";
import { usePicker } from "../../ui/board/listening.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { usePage } from "../../ui/page.ts";
import { useJob } from "../../ui/use-job.ts";
import { useWorkedOut } from "../../ui/use-worked-out.ts";
import type { Answering, Replying } from "./answering.ts";
import { type Game, newGame, play, useGame } from "./game.ts";
import { questionWords } from "./question-words.ts";
import { answerInWords } from "./wording.ts";
import { words } from "./words.ts";

const spotsOf = (answer: Answer | undefined): Spot[] => (answer && "spots" in answer ? answer.spots : []);
const answerOf = (spots: Spot[]): Answer | undefined => (spots.length > 0 ? { spots } : undefined);

function Chosen({ posed, answer, readOnly, hint }: Replying & { hint: string }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const none = readOnly ? "" : hint;
  return (
    <p role="status" class="grow small" data-testid="task-chosen">
      {spotsOf(answer).length > 0 ? (
        `${t.chosen} ${answerInWords(page, posed, answer)}`
      ) : (
        <span class="muted">{none}</span>
      )}
    </p>
  );
}

/** The places that a prediction names. */
export function Picks(props: Replying): JSX.Element {
  const { posed, answer, feedback, readOnly, draft, give } = props;
  const page = usePage();
  const t = page.say(words);
  const picked = spotsOf(answer);
  const { ask, about } = posed.question ?? {};
  const takesSeveral = ask === "feeds" || ask === "combination";
  const pick = (spot: Spot): void => {
    if (readOnly) return;
    const others = picked.filter((each) => !sameSpot(each, spot));
    if (takesSeveral) draft(answerOf(others.length < picked.length ? others : [...picked, spot]));
    else give({ spots: [spot] });
  };
  usePicker(pick, about ? [about, ...picked] : picked);
  return (
    <div class="row">
      <Chosen {...props} hint={takesSeveral ? t.takeBack : t.chooseOnBoard} />
      {takesSeveral && feedback && !readOnly && (
        <button type="button" disabled={picked.length === 0} onClick={() => give(answer)}>
          {page.say(questionWords).submit}
        </button>
      )}
    </div>
  );
}

/** Rungs or walls. The given puzzle is never edited. */
export function Moves(props: Answering): JSX.Element {
  const { view, posed, answer, mark, feedback, readOnly, give } = props;
  const page = usePage();
  const [{ engine }, { doc }, t] = [page.workspace, view, page.say(words)];
  const practice = useWorkedOut(() => page.parts.puzzles[doc.kind].practice?.(), []);
  const game = useSignal(newGame(readOnly ? [] : spotsOf(answer)));
  const { moves, refusal } = play(engine, doc, game.value);
  const write = (next: Game): void => {
    if (readOnly) return;
    const [before, after] = [play(engine, doc, game.value).moves, play(engine, doc, next).moves];
    game.value = next;
    if (writeSpots(after) !== writeSpots(before)) give(answerOf(after));
  };
  const written = writeSpots(spotsOf(answer));
  // An answer that comes from elsewhere has no undo behind it.
  useLayoutEffect(() => {
    if (!readOnly && written !== writeSpots(moves)) game.value = newGame(spotsOf(answer));
  }, [written]);
  const goal = { task: posed.task, model: posed.added };
  const job = useJob("standing", game.value.hinted ? [doc.kind, doc.puzzle, goal, moves] : undefined);
  const { click, askHint, hint } = useGame({ doc, read: () => game.value, write, moves, found: job.value?.hint });
  const offersHint = feedback && !readOnly;
  return (
    <>
      <div class="row">
        <Chosen {...props} hint={t.takeBack} />
        {!readOnly && answer && (
          <button type="button" class="link small" onClick={() => click(...moves)}>
            {t.again}
          </button>
        )}
        {offersHint && (
          <button type="button" disabled={mark?.verdict === "right"} onClick={askHint}>
            {t.hint}
          </button>
        )}
      </div>
      {refusal && practice && (
        <p role="alert" class="small error">
          {page.say(practice.words).refusals[refusal]}
        </p>
      )}
      {offersHint && (
        <p role="status" class="small" data-testid="task-hint">
          {hint}
        </p>
      )}
      <JobStatus job={job} />
    </>
  );
}
