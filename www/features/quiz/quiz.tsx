import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Asked } from "../../../js/lib/wasm/stepladder.js";
import { END, join, START } from "../../model/position.ts";
import { randomSeed, readSpots } from "../../model/progress.ts";
import type { Answer } from "../../model/task.ts";
import { usePicker } from "../../ui/board/listening.ts";
import { focusOnArrival } from "../../ui/focus.ts";
import { algorithmName, describeSpot, sentenceOf } from "../../ui/narration.ts";
import { type Page, usePage } from "../../ui/page.ts";
import { ReplyForm } from "../tasks/fields.tsx";
import { GivenSpots } from "../tasks/given-spots.tsx";
import type { Posed } from "../tasks/marking.ts";
import { answerInWords, explanationOf, taskInWords } from "../tasks/wording.ts";
import { useQuizClicker } from "./clicker.ts";
import { Questioner } from "./direction.ts";
import { isRight, newRound, type Round, readRound, recordRound, roundAfter, SHOWN, writeReply } from "./round.ts";
import { words } from "./words.ts";
import "./quiz.css";

interface Props {
  round: Round;
  question: Asked;
}

const stepBefore = ({ step }: Asked): string => join(BigInt(step) - 1n);

/** The question as a `predict` task. */
function posedOf({ workspace }: Page, question: Asked): Posed {
  const [{ kind, options }, { ask, token, reply }] = [workspace.doc.value, question];
  return { kind, options, task: { kind: "predict", ask, token }, question, model: reply, added: [] };
}

function Asking({ round, question }: Props): JSX.Element {
  const page = usePage();
  const { workspace } = page;
  const posed = posedOf(page, question);
  const onBoard = "spots" in question.reply;
  const draft = (reply?: Answer): void => {
    if (onBoard) recordRound(workspace, { ...round, picked: reply && "spots" in reply ? reply.spots : [] });
  };
  const give = (reply?: Answer): void =>
    recordRound(workspace, { ...round, picked: [], given: reply && writeReply(reply) });
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    workspace.player.go(stepBefore(question));
    if (question.about) workspace.player.reveal(question.about);
    // The keyboard goes wherever the answer is given.
    const field = onBoard ? document.querySelector("[data-testid=board]") : box.current?.querySelector("input, button");
    if (field instanceof HTMLElement) focusOnArrival(field);
    // After the focus, which announces the board's cursor.
    page.announcement.value = taskInWords(page, posed);
  }, [question]);
  return (
    <div ref={box} class="task">
      <ReplyForm posed={posed} answer={{ spots: round.picked }} feedback readOnly={false} draft={draft} give={give} />
      <GivenSpots posed={posed} step={stepBefore(question)} />
    </div>
  );
}

function Verdict({ round, question }: Props): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { board, player } = workspace;
  const right = isRight(workspace, round, question);
  const wrongSpots = right ? [] : readSpots(round.given, board.facts.value);
  const [chosen, setChosen] = useState("");
  const next = useRef<HTMLButtonElement>(null);
  usePicker(() => {}, wrongSpots);
  useLayoutEffect(() => {
    // A spot is described as it was when the learner chose it.
    player.go(stepBefore(question));
    setChosen(wrongSpots.map((spot) => describeSpot(page, board, spot)).join(" "));
    player.go(question.step, true);
    next.current?.focus();
    page.announcement.value = `${heading} ${explanationOf(page, question, sentenceOf(page, board))}`;
  }, [question, round.given, t]);
  const shown = round.given === SHOWN;
  const heading = right
    ? t.right
    : t[shown ? "shown" : "wrong"](answerInWords(page, posedOf(page, question), question.reply));
  const goOn = (): void => recordRound(workspace, roundAfter(workspace, round, question));
  return (
    <>
      <div data-testid="verdict" class={`feedback stack ${right ? "is-right" : shown ? "" : "is-wrong"}`}>
        <strong>{heading}</strong>
        <p>{explanationOf(page, question, sentenceOf(page, board))}</p>
        {chosen && (
          <p>
            {t.yours} {chosen}
          </p>
        )}
      </div>
      <div class="row">
        <button ref={next} type="button" class="primary" onClick={goOn}>
          {t.nextQuestion}
        </button>
      </div>
    </>
  );
}

function Finished(): JSX.Element {
  const page = usePage();
  const { workspace } = page;
  const again = useRef<HTMLButtonElement>(null);
  const hidden = workspace.setting.value.hideAnswer;
  usePicker(() => {}, []);
  // The last step's sentence gives the answer.
  useLayoutEffect(() => workspace.player.go(hidden ? START : END), [hidden]);
  useLayoutEffect(() => again.current?.focus(), []);
  const restart = (): void => recordRound(workspace, newRound(randomSeed(), START));
  return (
    <div class="row">
      <button ref={again} type="button" class="primary" onClick={restart}>
        {page.say(words).again}
      </button>
    </div>
  );
}

export function Quiz(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { board, player } = workspace;
  const [round, run, { runs }] = [readRound(workspace), board.run.value, workspace.setting.value];
  const questioner = page.own(Questioner);
  const question = questioner.question.value;
  const ready = run.status === "ready" && !runs;
  useLayoutEffect(() => {
    // The questions are about the document's own algorithm, whatever else a link may name.
    if (runs) workspace.adjust({ runs: undefined });
    if (!ready || round.from !== undefined) return;
    const here = join(player.position.value.step);
    recordRound(workspace, newRound(round.seed, questioner.ask(here) ? here : START));
  }, [ready, runs, round.from]);
  const answered = question !== undefined && round.given !== undefined;
  useQuizClicker(round, question);
  if (!ready || round.from === undefined) return <p class="muted">{run.status === "ready" || t.needsRun}</p>;

  const Part = answered ? Verdict : Asking;
  return (
    <>
      <p class="quiz-head muted">
        <span>
          {algorithmName(page, board.doc.value.options)} ·{" "}
          {/* The length of the run would tell whether a check is the last. */}
          <span data-testid="step">{t.step(player.position.value.step + 1n)}</span>
        </span>
        <span data-testid="score">
          {t.score(
            round.right + Number(answered && isRight(workspace, round, question)),
            round.asked + Number(answered && round.given !== SHOWN),
          )}
        </span>
      </p>
      <p class="question" data-testid="question">
        {question ? taskInWords(page, posedOf(page, question)) : t.finished}
      </p>
      {question ? <Part key={`${round.seed} ${round.asked}`} round={round} question={question} /> : <Finished />}
    </>
  );
}
