// The learner as the search: they place, check and undo, and the run is made of their moves.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { HandSearch, Spot } from "../../../js/lib/wasm/stepladder.js";
import { END, join } from "../../model/position.ts";
import { writeSpots } from "../../model/progress.ts";
import { usePicker } from "../../ui/board/listening.ts";
import type { Direction } from "../../ui/direction.ts";
import type { Explainer } from "../../ui/explainer.ts";
import { usePage } from "../../ui/page.ts";
import { words } from "./by-hand-words.ts";
import { PLAIN_SEARCH } from "./examples.ts";
import { words as puzzleWords } from "./words.ts";

const MOST_RUNGS = Number(PLAIN_SEARCH.budget);

const movesOf = ({ workspace }: Explainer): string => workspace.setting.value.runs?.[0]?.moves ?? "";

const searchOf = ({ workspace: { engine, doc } }: Explainer, moves: string): HandSearch =>
  engine.callFull((wasm) => wasm.searchedByHand(doc.value.puzzle, moves));

/** A finished search has the program's beside it. */
function show(page: Explainer, moves: string): void {
  const [{ workspace }, { step, answer }] = [page, searchOf(page, moves)];
  const [own, program] = [{ options: PLAIN_SEARCH, moves }, { options: PLAIN_SEARCH }];
  batch(() => {
    workspace.adjust({ runs: answer === undefined ? [own] : [own, program] });
    workspace.player.go(answer === undefined ? join(BigInt(step)) : END, true);
  });
}

function adviceOn(page: Explainer, { depth, placed, hasFailed }: HandSearch): string {
  const t = page.say(words);
  if (hasFailed) return depth === 0 ? t.deepenNow : t.undoNow;
  return placed === depth ? t.checkNow : t.placeNow(depth - placed, placed > 0);
}

export function directSearch(page: Explainer): Direction {
  const t = page.say(words);
  return {
    narrator: {
      title: ({ spec }) => (spec.value.moves === undefined ? t.program : t.you),
      sentence(board) {
        const frame = board.frame.value;
        if (!frame || board.spec.value.moves === undefined) return undefined;
        const { depth, placed, answer } = searchOf(page, movesOf(page));
        const spot = frame.focus ? page.say(puzzleWords).spot(frame.focus) : "";
        // The program's sentences give reasons, which need not hold for the learner's moves.
        if (answer !== undefined) return t.answers(answer);
        if (frame.tag === "check") return undefined;
        if (frame.tag === "deepen") return t.round(depth);
        return frame.tag === "place" ? t.placed(spot, placed, depth) : t.removed(spot);
      },
    },
  };
}

function Ending({ search: { answer = -1, leftBehind } }: { search: HandSearch }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const [own, program] = page.workspace.player.boards.value;
  const [yours = "0", its = "0"] = [own, program].map((board) => board?.frame.value?.step.totals.checks);
  const isRight = leftBehind.length === 0 && answer === program?.run.value.answer;
  return (
    <p role="status" data-testid="verdict" class={`feedback ${isRight ? "is-right" : "is-wrong"}`}>
      {leftBehind.length > 0 ? t.spoilt(leftBehind.length) : isRight ? t.right(yours, its) : t.missed}
    </p>
  );
}

export function SearchByHand(): JSX.Element {
  const page = usePage();
  const [t, search] = [page.say(words), searchOf(page, movesOf(page))];
  const { depth, placed, hasFailed, leftBehind, answer } = search;
  const play = (move: string): boolean => {
    const [before, after] = [movesOf(page), [movesOf(page), move].filter(Boolean).join(".")];
    const isAllowed = searchOf(page, after).step > searchOf(page, before).step;
    if (isAllowed) show(page, after);
    return isAllowed;
  };
  const pick = (spot: Spot): void => {
    if (answer !== undefined || play(writeSpots([spot]) ?? "")) return;
    const hasRung = placed < depth || (hasFailed && depth > 0);
    page.notify(() => (hasRung ? page.say(words).notFree : adviceOn(page, search)), { brief: true });
  };
  usePicker(pick, leftBehind);
  // They stay in place, so that the keyboard keeps its footing.
  const button = (name: string, move: string, isAllowed: boolean, isDue = false): JSX.Element => (
    <button type="button" class={isDue ? "primary" : undefined} aria-disabled={!isAllowed} onClick={() => play(move)}>
      {name}
    </button>
  );
  const mustCheck = placed === depth && !hasFailed;
  return (
    <>
      {answer === undefined ? (
        <p role="status" data-testid="question">
          {leftBehind.length > 0 && <strong class="error">{t.leftBehind(leftBehind.length)} </strong>}
          {adviceOn(page, search)}
        </p>
      ) : (
        <Ending search={search} />
      )}
      <div class="row leads">
        {answer === undefined && (
          <>
            {button(t.check, "c", mustCheck, mustCheck)}
            {button(t.undo, "u", placed > 0)}
            {button(depth < MOST_RUNGS ? t.deepen : t.giveUp, "d", depth > 0 || hasFailed, depth === 0 && hasFailed)}
          </>
        )}
        {search.step > 0 && (
          <button type="button" class="link" onClick={() => show(page, "")}>
            {t.again}
          </button>
        )}
      </div>
    </>
  );
}
