import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Asked, Reply, Spot } from "../../../lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import { join, START } from "../../model/position.ts";
import { usePicker } from "../../ui/board/overlays.ts";
import { describeSpot, sentenceOf } from "../../ui/narration.ts";
import { type Page, usePage } from "../../ui/page.ts";
import { ReplyForm, replyInWords, sameReply } from "./quiz-reply.tsx";
import { words } from "./words.ts";

interface Round {
  /** Absent once the run has no more questions. */
  question?: Asked;
  picked: Spot[];
  verdict?: { right: boolean; chosen: string };
}

function reason(page: Page, { ask, reply }: Asked): string {
  const t = page.say(words);
  const no = "yes" in reply && !reply.yes;
  if (no && ask === "rungs-touch") return t.noneTouch;
  return no && ask === "memo-hit" ? t.notInMemo : sentenceOf(page, page.workspace.board);
}

export function Quiz(): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const [{ player }, { announcement }, { concealed }] = [workspace, page, page.pointing];
  const [round, setRound] = useState<Round>({ picked: [] });
  const [score, setScore] = useState({ right: 0, asked: 0 });
  const box = useRef<HTMLDivElement>(null);
  const { question, picked, verdict } = round;
  const asking = question && !verdict ? question : undefined;
  const prompt =
    question &&
    t.questions[question.ask](
      question.about ? page.say(page.puzzle.value.words).spot(question.about) : "",
      question.token,
    );

  const askFrom = (position: string, turn: number): boolean => {
    const next = workspace.board.use((handle) => handle.question(position, turn));
    player.go(join(next ? BigInt(next.step) - 1n : player.length.value));
    setRound({ question: next, picked: [] });
    return next !== undefined;
  };
  const begin = (position: string): void => {
    setScore({ right: 0, asked: 0 });
    if (!askFrom(position, 0)) askFrom(START, 0);
  };
  const give = (reply: Reply): void => {
    if (!asking) return;
    const right = sameReply(reply, asking.reply);
    const spots = "spots" in reply ? reply.spots : [];
    const chosen = spots.map((spot) => describeSpot(page, workspace.board, spot)).join(" ");
    player.go(asking.step, true);
    setScore({ right: score.right + Number(right), asked: score.asked + 1 });
    setRound({ question, picked: right ? [] : spots, verdict: { right, chosen } });
  };
  const pick = (spot: Spot): void => {
    if (!asking || !("spots" in asking.reply)) return;
    const others = picked.filter((each) => !sameSpot(each, spot));
    if (asking.ask === "feeds")
      setRound({ question, picked: others.length < picked.length ? others : [...picked, spot] });
    else give({ spots: [spot] });
  };

  usePicker(pick, asking?.about ? [asking.about, ...picked] : picked);
  useLayoutEffect(() => begin(workspace.position()), [workspace.board.run.value]);
  useLayoutEffect(() => {
    // The routes past a new rung would answer the question about its check.
    const awaitsCheck = question?.ask === "next-slot" && verdict !== undefined;
    concealed.value = awaitsCheck || asking?.ask === "check-passes" || asking?.ask === "destination";
    // The keyboard goes wherever the next answer is given.
    const onBoard = asking && "spots" in asking.reply;
    (onBoard
      ? document.querySelector<HTMLElement>("[data-testid=board]")
      : box.current?.querySelector<HTMLElement>("input, button")
    )?.focus({ preventScroll: true });
    // After the focus, which announces the board's cursor.
    if (asking && prompt) announcement.value = prompt;
    return () => {
      concealed.value = false;
    };
  }, [question, verdict]);

  return (
    <div class="stack" ref={box}>
      <p class="muted" data-testid="score">
        {t.score(score.right, score.asked)}
      </p>
      <p class="question" data-testid="question">
        {prompt ?? t.finished}
      </p>
      {asking && (
        <ReplyForm
          key={asking.step}
          right={asking.reply}
          picked={asking.ask === "feeds" ? picked : undefined}
          give={give}
        />
      )}
      <div role="status" data-testid="verdict">
        {question && verdict && (
          <div class={`feedback stack ${verdict.right ? "is-right" : "is-wrong"}`}>
            <strong>{verdict.right ? t.right : t.wrong(replyInWords(page, question.reply))}</strong>
            <p>{reason(page, question)}</p>
            {!verdict.right && verdict.chosen && (
              <p>
                {t.yours} {verdict.chosen}
              </p>
            )}
          </div>
        )}
      </div>
      {question && verdict && (
        <button type="button" class="primary" onClick={() => askFrom(question.step, score.asked)}>
          {t.nextQuestion}
        </button>
      )}
      {!question && (
        <button type="button" class="primary" onClick={() => begin(START)}>
          {t.again}
        </button>
      )}
    </div>
  );
}
