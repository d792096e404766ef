import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Challenge, Spot } from "../../lib/wasm/stepladder.js";
import { showOverlay, useOverlayCleanup, usePicker } from "../board/overlays.ts";
import { useJob } from "../engine/use-job.ts";
import { catalogue } from "../messages/catalogue.ts";
import { type Count, n, some } from "../messages/numbers.ts";
import { JobStatus } from "../parts/job-status.tsx";
import { randomSeed } from "../parts/seed.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { sameSpot } from "../state/doc.ts";
import { stage } from "../state/workspace.ts";

const t = catalogue(
  {
    ladder: {
      goal: (target: Count) => `Send every token home by adding ${some(target, "rung")}, the fewest that can.`,
      standing: (current: Count) => `You have added ${some(current, "rung")}.`,
      impossible: "This ladder needs no repair, or has none. Go back and draw another, or choose an example.",
    },
    city: {
      goal: (target: Count) =>
        `Block cells until exactly ${some(target, "route")} ${String(target) === "1" ? "is" : "are"} left.`,
      standing: (current: Count) => `Routes now: ${n(current)}.`,
      impossible: "This city has too few routes for a challenge. Go back and draw another, or choose an example.",
    },
    how: "Choose a spot on the board to play it, and again to take it back. Your drawing is not changed.",
    solved: (hints: number) => (hints ? `Solved, with ${some(hints, "hint")}.` : "Solved, with no hints."),
    hint: "Hint",
    play: (spot: string) => `Try this: ${spot}.`,
    takeBack: (spot: string) => `Take this one back: ${spot}.`,
    again: "Start again",
  },
  {
    ladder: {
      goal: (target) => `최소 개수인 가로선 ${n(target)}개를 추가해 모든 말을 제자리로 보내세요.`,
      standing: (current) => `지금까지 ${n(current)}개를 추가했습니다.`,
      impossible: "이 사다리는 고칠 필요가 없거나 고칠 수 없습니다. 돌아가서 새로 그리거나 예제를 고르세요.",
    },
    city: {
      goal: (target) => `칸을 막아 경로를 정확히 ${n(target)}개만 남기세요.`,
      standing: (current) => `지금 경로는 ${n(current)}개입니다.`,
      impossible: "이 도시는 경로가 너무 적습니다. 돌아가서 새로 그리거나 예제를 고르세요.",
    },
    how: "판에서 자리를 고르면 놓이고, 다시 고르면 취소됩니다. 원래 그림은 바뀌지 않습니다.",
    solved: (hints) => (hints ? `성공입니다. 힌트를 ${hints}번 썼습니다.` : "힌트 없이 성공했습니다."),
    hint: "힌트",
    play: (spot) => `여기를 골라 보세요: ${spot}.`,
    takeBack: (spot) => `이것은 취소하세요: ${spot}.`,
    again: "처음부터 다시",
  },
);

const newGame = (): { seed: number; moves: Spot[]; hints: number; hinted: boolean } => ({
  seed: randomSeed(),
  moves: [],
  hints: 0,
  hinted: false,
});

function Game({ puzzle }: { puzzle: Uint8Array }): JSX.Element {
  const { kind } = stage.doc.value;
  const [game, setGame] = useState(newGame);
  const job = useJob("challenge", [kind, puzzle, game.seed, game.moves]);
  // The last result stays on the page while the next is worked out, so that nothing flickers.
  const last = useRef<Challenge>(undefined);
  last.current = job.value ?? last.current;
  const standing = last.current;
  const moves = job.value?.moves ?? game.moves;
  const hint = game.hinted ? job.value?.hint : undefined;
  const words = t.value[kind];

  const toggle = (spot: Spot): void => {
    const others = moves.filter((move) => !sameSpot(move, spot));
    if (standing?.target)
      setGame({ ...game, hinted: false, moves: others.length < moves.length ? others : [...moves, spot] });
  };
  usePicker(toggle, hint ? [hint] : []);
  useOverlayCleanup();
  useLayoutEffect(() => {
    const overlay = {
      kind: standing?.solved && kind === "ladder" ? "answer" : "attempt",
      spots: standing?.moves ?? [],
    } as const;
    showOverlay(overlay, () => (standing?.target ? t.value[kind].goal(standing.target) : ""));
  }, [standing, stage.run.value]);

  if (!standing) return <JobStatus job={job} />;
  if (!standing.target) return <p>{words.impossible}</p>;
  const advice = (spot: Spot): string =>
    t.value[moves.some((move) => sameSpot(move, spot)) ? "takeBack" : "play"](PUZZLES[kind].words().spot(spot));
  return (
    <>
      <p class="question" data-testid="question">
        {words.goal(standing.target)}
      </p>
      <p class="muted small">{t.value.how}</p>
      <p role="status" data-testid="verdict" class={standing.solved ? "feedback is-right" : "feedback"}>
        {words.standing(standing.current)} {standing.solved && <strong>{t.value.solved(game.hints)}</strong>}{" "}
        {hint && advice(hint)}
      </p>
      <div class="row">
        <button
          type="button"
          disabled={standing.solved}
          onClick={() => game.hinted || setGame({ ...game, hinted: true, hints: game.hints + 1 })}
        >
          {t.value.hint}
        </button>
        <button type="button" onClick={() => setGame(newGame())}>
          {t.value.again}
        </button>
      </div>
      <JobStatus job={job} />
    </>
  );
}

export function ChallengeView(): JSX.Element {
  const { puzzle } = stage.doc.value;
  return <Game key={puzzle} puzzle={puzzle} />;
}
