import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Challenge, Spot } from "../../../lib/wasm/stepladder.js";
import { sameSpot } from "../../model/doc.ts";
import { showOverlay, useOverlayCleanup, usePicker } from "../../ui/board/overlays.ts";
import { JobStatus } from "../../ui/job-status.tsx";
import { isHuge } from "../../ui/numbers.ts";
import { usePage, useWorkspace } from "../../ui/page.ts";
import { randomSeed } from "../../ui/seed.ts";
import { useJob } from "../../ui/use-job.ts";
import { words } from "./words.ts";

const newGame = (): { seed: number; moves: Spot[]; hints: number; hinted: boolean } => ({
  seed: randomSeed(),
  moves: [],
  hints: 0,
  hinted: false,
});

function Game({ puzzle }: { puzzle: Uint8Array }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { kind } = workspace.doc.value;
  const [game, setGame] = useState(newGame);
  const job = useJob("challenge", [kind, puzzle, game.seed, game.moves]);
  // The last result stays on the page while the next is worked out, so that nothing flickers.
  const last = useRef<Challenge>(undefined);
  last.current = job.value ?? last.current;
  const standing = last.current;
  const moves = job.value?.moves ?? game.moves;
  const hint = game.hinted ? job.value?.hint : undefined;
  const own = t[kind];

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
    showOverlay(page, overlay, () =>
      standing?.target && !isHuge(standing.target) ? t[kind].goal(standing.target) : "",
    );
  }, [standing, workspace.board.run.value]);

  if (!standing) return <JobStatus job={job} />;
  if (!standing.target) return <p>{own.impossible}</p>;
  if (isHuge(standing.target)) return <p>{t.tooLarge}</p>;
  const spent = kind === "ladder" && !standing.solved && standing.moves.length >= Number(standing.target);
  const advice = (spot: Spot): string =>
    t[moves.some((move) => sameSpot(move, spot)) ? "takeBack" : "play"](page.say(page.puzzle.value.words).spot(spot));
  return (
    <>
      <p class="question" data-testid="question">
        {own.goal(standing.target)}
      </p>
      <p class="muted small">{t.how}</p>
      <p role="status" data-testid="verdict" class={standing.solved ? "feedback is-right" : "feedback"}>
        {own.standing(standing.current)} {standing.solved && <strong>{t.solved(game.hints)}</strong>}{" "}
        {hint ? advice(hint) : spent && t.noRungsLeft}
      </p>
      <div class="row">
        <button
          type="button"
          disabled={standing.solved}
          onClick={() => game.hinted || setGame({ ...game, hinted: true, hints: game.hints + 1 })}
        >
          {t.hint}
        </button>
        <button type="button" onClick={() => setGame(newGame())}>
          {t.again}
        </button>
      </div>
      <JobStatus job={job} />
    </>
  );
}

export function ChallengeView(): JSX.Element {
  const workspace = useWorkspace();
  const { puzzle } = workspace.doc.value;
  return <Game key={puzzle} puzzle={puzzle} />;
}
