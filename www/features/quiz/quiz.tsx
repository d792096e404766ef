import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Asked, Reply, Spot } from "../../../js/lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import { END, join, START } from "../../model/position.ts";
import { randomSeed, readSpots } from "../../model/progress.ts";
import { usePicker } from "../../ui/board/listening.ts";
import { algorithmName, describeSpot, sentenceOf } from "../../ui/narration.ts";
import { usePage } from "../../ui/page.ts";
import { useQuizClicker } from "./clicker.ts";
import { Questioner } from "./direction.ts";
import { ReplyForm } from "./quiz-reply.tsx";
import { newRound, type Round, readRound, recordRound, roundAfter, SHOWN, writeReply } from "./round.ts";
import { questionInWords, reasonInWords, replyInWords } from "./wording.ts";
import { words } from "./words.ts";
import "./quiz.css";

interface Props {
  round: Round;
  question: Asked;
}

const isRight = ({ round, question }: Props): boolean => round.given === writeReply(question.reply);
const stepBefore = ({ step }: Asked): string => join(BigInt(step) - 1n);

function Asking({ round, question }: Props): JSX.Element {
  const page = usePage();
  const { workspace } = page;
  const { picked } = round;
  const onBoard = "spots" in question.reply;
  const takesSeveral = question.ask === "feeds" || question.ask === "combination";
  const give = (reply: Reply): void => recordRound(workspace, { ...round, picked: [], given: writeReply(reply) });
  const pick = (spot: Spot): void => {
    const others = picked.filter((each) => !sameSpot(each, spot));
    if (takesSeveral)
      recordRound(workspace, { ...round, picked: others.length < picked.length ? others : [...picked, spot] });
    else if (onBoard) give({ spots: [spot] });
  };
  const box = useRef<HTMLDivElement>(null);
  usePicker(pick, question.about ? [question.about, ...picked] : picked);
  useLayoutEffect(() => {
    workspace.player.go(stepBefore(question));
    if (question.about) workspace.player.reveal(question.about);
    // The keyboard goes wherever the answer is given.
    const field = onBoard ? document.querySelector("[data-testid=board]") : box.current?.querySelector("input, button");
    if (field instanceof HTMLElement) field.focus({ preventScroll: true });
    // After the focus, which announces the board's cursor.
    page.announcement.value = questionInWords(page, question);
  }, [question]);
  return (
    <div ref={box}>
      <ReplyForm right={question.reply} picked={takesSeveral ? picked : undefined} give={give} />
    </div>
  );
}

function Verdict({ round, question }: Props): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { board, player } = workspace;
  const right = isRight({ round, question });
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
    page.announcement.value = `${heading} ${reasonInWords(page, question, sentenceOf(page, board))}`;
  }, [question, round.given, t]);
  const shown = round.given === SHOWN;
  const heading = right ? t.right : t[shown ? "shown" : "wrong"](replyInWords(page, question.reply));
  const goOn = (): void => recordRound(workspace, roundAfter(round, question));
  return (
    <>
      <div data-testid="verdict" class={`feedback stack ${right ? "is-right" : shown ? "" : "is-wrong"}`}>
        <strong>{heading}</strong>
        <p>{reasonInWords(page, question, sentenceOf(page, board))}</p>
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
            round.right + Number(answered && isRight({ round, question })),
            round.asked + Number(answered && round.given !== SHOWN),
          )}
        </span>
      </p>
      <p class="question" data-testid="question">
        {question ? questionInWords(page, question) : t.finished}
      </p>
      {question ? <Part key={`${round.seed} ${round.asked}`} round={round} question={question} /> : <Finished />}
    </>
  );
}
