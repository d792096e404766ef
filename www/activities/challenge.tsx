import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Challenge, Spot } from "../../lib/wasm/stepladder.js";
import { showOverlay, useOverlayCleanup, usePicker } from "../board/overlays.ts";
import { useJob } from "../engine/use-job.ts";
import { isHuge } from "../messages/numbers.ts";
import { JobStatus } from "../parts/job-status.tsx";
import { randomSeed } from "../parts/seed.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { sameSpot } from "../state/doc.ts";
import { stage } from "../state/workspace.ts";
import { t } from "./challenge-words.ts";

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
    if (standing?.target && !isHuge(standing.target))
      setGame({ ...game, hinted: false, moves: others.length < moves.length ? others : [...moves, spot] });
  };
  usePicker(toggle, hint ? [hint] : []);
  useOverlayCleanup();
  useLayoutEffect(() => {
    const overlay = {
      kind: standing?.solved && kind === "ladder" ? "answer" : "attempt",
      spots: standing?.moves ?? [],
    } as const;
    showOverlay(overlay, () =>
      standing?.target && !isHuge(standing.target) ? t.value[kind].goal(standing.target) : "",
    );
  }, [standing, stage.run.value]);

  if (!standing) return <JobStatus job={job} />;
  if (!standing.target) return <p>{words.impossible}</p>;
  if (isHuge(standing.target)) return <p>{t.value.tooLarge}</p>;
  const spent = kind === "ladder" && !standing.solved && standing.moves.length >= Number(standing.target);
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
        {hint ? advice(hint) : spent && t.value.noRungsLeft}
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
