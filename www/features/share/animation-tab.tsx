import { Download, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isMotionReduced } from "../../model/player.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { useFullEngine } from "../../ui/lazy.tsx";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { useWorkedOut } from "../../ui/use-worked-out.ts";
import { Choices, SPEEDS } from "./choices.ts";
import type { Exporter } from "./exporting.tsx";
import type { Shot } from "./figure.ts";
import { gif, roughBytes, secondsOf, stayOf } from "./gif.ts";
import { FigureOptions } from "./options.tsx";
import { Preview } from "./preview.tsx";
import { RangeFields, useRange } from "./range.tsx";
import {
  filtersOf,
  MOST_FRAMES,
  pickSteps,
  SPREAD_FRAMES,
  type Storyboard,
  storyboard,
  USUAL_FRAMES,
} from "./storyboard.ts";
import { Task } from "./task.ts";
import { words } from "./words.ts";

interface Props {
  shot: Shot;
  film: Storyboard | undefined;
  speed: number;
  /** An export has the boards to itself. */
  rests: boolean;
  failed: boolean;
}

function PlayingPreview({ shot, film, speed, rests, failed }: Props): JSX.Element {
  const t = usePage().say(words);
  const [playing, setPlaying] = useState(!isMotionReduced());
  const [place, setPlace] = useState({ film, at: 0 });
  const at = place.film === film ? place.at : 0;
  useEffect(() => {
    if (!film || !playing || rests) return;
    const frames = film.steps.length;
    const timer = setTimeout(() => setPlace({ film, at: (at + 1) % frames }), stayOf(at, frames, speed) * 1000);
    return () => clearTimeout(timer);
  }, [film, at, speed, playing, rests]);
  return (
    <Preview shot={film && { ...shot, frame: { step: film.steps[at] ?? 0n, roomFor: film.roomFor } }} failed={failed}>
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? t.pausePreview : t.playPreview}
        onClick={() => setPlaying(!playing)}
      />
    </Preview>
  );
}

export function AnimationTab({ exporter }: { exporter: Exporter }): JSX.Element {
  const page = usePage();
  const [t, choices, engine] = [page.say(words), page.own(Choices), useFullEngine()];
  const [boards, choice, speed] = [choices.boards.value, choices.figure.value, choices.speed.value];
  const input = useRange(boards);
  const { range, length, isOpen } = input;
  const filters = filtersOf(page, boards);
  const filter = filters.includes(choices.filter.value) ? choices.filter.value : "all";

  const steps = useWorkedOut(
    (signal) => {
      if (!range || engine !== "ready") return undefined;
      const most = isOpen ? USUAL_FRAMES : MOST_FRAMES + 1;
      return pickSteps(new Task(page, signal), boards, isOpen ? { ...range, last: length - 1n } : range, filter, most);
    },
    [engine, boards, boards[0]?.run.value, boards[1]?.run.value, range?.first, range?.last, length, isOpen, filter],
  );
  const isTooLong = steps !== undefined && steps.length > MOST_FRAMES;
  const film = useWorkedOut(
    (signal) => (steps && !isTooLong ? storyboard(new Task(page, signal), boards, steps) : undefined),
    [steps],
  );
  const shot: Shot = { page, boards, choice };
  const bytes = useWorkedOut((signal) => film && roughBytes(new Task(page, signal), shot, film), [film, choice]);

  if (length === 0n) return <RangeFields {...input} />;
  const end = steps?.at(-1);
  return (
    <div class="share-studio">
      <PlayingPreview
        shot={shot}
        film={film}
        speed={speed}
        rests={exporter.share !== undefined}
        failed={engine === "failed"}
      />
      <div class="stack">
        <FigureOptions />
        <div class="fields">
          <Select
            label={t.filter}
            value={filter}
            options={filters.map((name) => [name, name === "spread" ? t.spread(SPREAD_FRAMES) : t.filters[name]])}
            onChange={(value) => {
              choices.filter.value = value;
            }}
          />
          <Select
            label={t.speed}
            value={String(speed)}
            options={SPEEDS.map((each) => [String(each), t.perSecond(each)])}
            onChange={(value) => {
              choices.speed.value = Number(value);
            }}
          />
        </div>
        <RangeFields {...input} to={isOpen && end !== undefined ? String(end + 1n) : input.to} />
        <div class="row share-actions">
          <p class={isTooLong ? "grow small error" : "grow small"} role="status" data-testid="gif-facts">
            {isTooLong && t.tooManyFrames(MOST_FRAMES)}
            {film && t.film(film.steps.length, secondsOf(film.steps.length, speed))}
            {bytes !== undefined && ` · ${t.about(bytes)}`}
          </p>
          <button
            type="button"
            class="primary"
            title={t.downloadAs("GIF")}
            disabled={!film}
            onClick={() => film && exporter.start(".gif", (task) => gif(task, shot, film, speed))}
          >
            <Download size={16} aria-hidden />
            GIF
          </button>
        </div>
      </div>
    </div>
  );
}
