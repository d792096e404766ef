// Answers that are given by choosing places on the board.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Refusal, Spot } from "../../../js/lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import type { Answer } from "../../model/task.ts";
import { useListener, usePicker } from "../../ui/board/listening.ts";
import { usePage } from "../../ui/page.ts";
import { words as quizWords } from "../quiz/words.ts";
import type { Answering } from "./answering.ts";
import { useWorkedOut } from "./use-worked-out.ts";
import { answerInWords } from "./wording.ts";
import { words } from "./words.ts";

export const spotsOf = (answer: Answer | undefined): Spot[] => (answer && "spots" in answer ? answer.spots : []);
const answerOf = (spots: Spot[]): Answer | undefined => (spots.length > 0 ? { spots } : undefined);

function Chosen({ posed, answer, readOnly, hint }: Answering & { hint: string }): JSX.Element {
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
export function Picks(props: Answering): JSX.Element {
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
          {page.say(quizWords).submit}
        </button>
      )}
    </div>
  );
}

/** Rungs or walls, under the rules of Challenge. The given puzzle is never edited. */
export function Moves(props: Answering): JSX.Element {
  const { view, answer, readOnly, give } = props;
  const page = usePage();
  const t = page.say(words);
  const practice = useWorkedOut(() => page.parts.puzzles[view.doc.kind].practice?.(), []);
  const [refusal, setRefusal] = useState<Refusal>();
  // Two quick taps may both come before the answer is handed back.
  const moves = useRef<Spot[]>([]);
  moves.current = spotsOf(answer);
  const trail = useRef<Record<"undo" | "redo", Spot[][]>>({ undo: [], redo: [] });
  const set = (next: Spot[]): void => {
    moves.current = next;
    setRefusal(undefined);
    give(answerOf(next));
  };
  const change = (next: Spot[]): void => {
    trail.current = { undo: [...trail.current.undo, moves.current], redo: [] };
    set(next);
  };
  const travel = (way: "undo" | "redo"): void => {
    const next = trail.current[way].pop();
    if (!next) return;
    trail.current[way === "undo" ? "redo" : "undo"].push(moves.current);
    set(next);
  };
  const play = async (spot: Spot): Promise<void> => {
    if (readOnly) return;
    const call = await page.workspace.engine.extend();
    const played = call((wasm) => wasm.playMoves(view.doc, [...moves.current, spot]));
    if (played.refusal) setRefusal(played.refusal);
    else change(played.moves);
  };
  usePicker(play, []);
  useListener(page.pointing.undoer, travel);
  return (
    <>
      <div class="row">
        <Chosen {...props} hint={t.takeBack} />
        {!readOnly && answer && (
          <button type="button" class="link small" onClick={() => change([])}>
            {t.again}
          </button>
        )}
      </div>
      {refusal && practice && (
        <p role="alert" class="small error">
          {page.say(practice.words).refusals[refusal]}
        </p>
      )}
    </>
  );
}
