import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Position } from "../../../js/lib/position.ts";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { awaited } from "../../model/awaited.ts";
import { isMotionReduced, USUAL_SPEED } from "../../model/player.ts";
import { END, START } from "../../model/position.ts";
import { readSpots, writeSpots } from "../../model/progress.ts";
import { usePicker } from "../../ui/board/listening.ts";
import type { Direction } from "../../ui/direction.ts";
import type { FirstMinute, Handiwork } from "../../ui/first-minute.ts";
import { type Page, usePage } from "../../ui/page.ts";
import { lessons } from "../lessons/index.ts";
import { STAGES, type Stage, stageOf } from "./stages.ts";
import "./welcome.css";

const words = catalogue(
  {
    skip: "Skip this",
    onward: { hand: "Watch a computer do it", watch: "Continue", tree: "Continue", code: "Try it on a larger one" },
    lessons: "Take the lessons",
  },
  {
    skip: "소개 건너뛰기",
    onward: { hand: "컴퓨터가 푸는 것 보기", watch: "계속", tree: "계속", code: "더 큰 문제로 해 보기" },
    lessons: "수업 듣기",
  },
);

const MS_PER_OPENING_STEP = 900;
/** Slow enough to read each sentence. */
const STEPS_PER_SECOND = 0.5;

class Host {
  readonly #minute = computed(() => awaited(Promise.resolve(this.page.puzzle.value.firstMinute?.load()), () => {}));
  readonly minute = computed(() => this.#minute.value.value);
  readonly stage = computed(() => stageOf(this.page.workspace.activity.value?.state.stage));
  readonly clicks = computed(() => {
    const { activity, board } = this.page.workspace;
    return readSpots(activity.value?.state.clicks, board.facts.value);
  });
  readonly handiwork = computed(() => this.minute.value?.byHand(this.page, this.clicks.value));

  constructor(private readonly page: Page) {}
}

export function directWelcome(page: Page): Direction {
  const { stage, handiwork } = page.own(Host);
  if (stage.value !== "hand") return {};
  const overlay = handiwork.value?.overlay;
  return { holds: true, overlay: overlay && { ...overlay, caption: () => "" } };
}

/** Goes slowly through some positions, or straight to the last. */
function useOpening(positions: readonly Position[]): void {
  const { player } = usePage().workspace;
  useEffect(() => {
    const waiting = isMotionReduced() ? positions.slice(-1) : [...positions];
    const advance = (): void => {
      const next = waiting.shift();
      if (next) player.go(next, true);
    };
    advance();
    const timer = setInterval(advance, MS_PER_OPENING_STEP);
    return () => clearInterval(timer);
  }, [positions]);
}

function ByHand({ minute, handiwork }: { minute: FirstMinute; handiwork: Handiwork }): JSX.Element {
  const page = usePage();
  const { clicks } = page.own(Host);
  useOpening(minute.opening);
  usePicker((spot) => {
    if (!handiwork.isDone) page.workspace.record({ clicks: writeSpots(minute.click(clicks.peek(), spot)) });
  }, handiwork.marks ?? []);
  return (
    <>
      {!handiwork.isDone && <p>{page.say(minute.words).hand}</p>}
      <p role="status" class={handiwork.isDone ? "good" : undefined}>
        <strong>{handiwork.says}</strong>
      </p>
    </>
  );
}

function Watching({ minute, stage }: { minute: FirstMinute; stage: Stage }): JSX.Element {
  const page = usePage();
  const { player } = page.workspace;
  useEffect(() => {
    const plays = !isMotionReduced();
    // A tree that does not grow by itself has to be whole.
    player.show(plays || stage !== "tree" ? START : END);
    player.speed.value = STEPS_PER_SECOND;
    if (plays) player.play({ lingers: true });
    return () => {
      player.speed.value = USUAL_SPEED;
    };
  }, [stage]);
  return <p role="status">{page.say(minute.words)[stage]}</p>;
}

export function Welcome(): JSX.Element | null {
  const page = usePage();
  const [t, host] = [page.say(words), page.own(Host)];
  const [minute, stage, handiwork] = [host.minute.value, host.stage.value, host.handiwork.value];
  if (!minute || !handiwork) return null;
  const next = STAGES[STAGES.indexOf(stage) + 1];
  const goOn = (): void => (next ? page.workspace.record({ stage: next, clicks: undefined }) : page.endActivity());
  const takeLessons = (): void => {
    page.endActivity();
    page.openDialog(lessons);
  };
  return (
    <div class="welcome stack">
      {stage === "hand" ? <ByHand minute={minute} handiwork={handiwork} /> : <Watching minute={minute} stage={stage} />}
      {(stage !== "hand" || handiwork.isDone) && (
        <div class="row leads">
          <button type="button" class="primary" onClick={goOn}>
            {t.onward[stage]}
          </button>
          {!next && (
            <button type="button" onClick={takeLessons}>
              {t.lessons}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

export function SkipButton(): JSX.Element {
  const page = usePage();
  return (
    <button type="button" class="link push" onClick={() => page.endActivity()}>
      {page.say(words).skip}
    </button>
  );
}
