import { untracked, useComputed } from "@preact/signals";
import { ArrowLeft } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ChallengeView } from "../activities/challenge.tsx";
import { Compare } from "../activities/compare.tsx";
import { Mistakes } from "../activities/mistakes.tsx";
import { Quiz } from "../activities/quiz.tsx";
import { LessonCard } from "../lessons/card.tsx";
import { t } from "../messages/common.ts";
import { IconButton } from "../parts/icon-button.tsx";
import { PUZZLES } from "../puzzles/index.ts";
import { sameOptions, samePuzzle } from "../state/doc.ts";
import { type Activity, activity } from "../state/ui.ts";
import { currentPosition, player, setOptions, stage } from "../state/workspace.ts";
import { Answer } from "./answer.tsx";
import { Settings } from "./settings.tsx";
import { Tabs } from "./tabs.tsx";

const VIEWS: Record<Exclude<Activity, "why">, ComponentType> = {
  compare: Compare,
  quiz: Quiz,
  challenge: ChallengeView,
  mistakes: Mistakes,
};

function ActivityView({ name }: { name: Activity }): JSX.Element {
  const kind = useComputed(() => stage.doc.value.kind).value;
  const View = name === "why" ? PUZZLES[kind].Why : VIEWS[name];
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that opened this view is gone, so the keyboard needs a new place to stand.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [name]);
  const before = useMemo(() => ({ doc: stage.doc.peek(), position: untracked(currentPosition) }), [name, kind]);
  const back = (): void => {
    // These two choose the algorithm themselves, so the user's own choice is put back.
    if ((name === "compare" || name === "mistakes") && !sameOptions(before.doc, stage.doc.value)) {
      setOptions(before.doc.options);
      if (samePuzzle(before.doc.puzzle, stage.doc.value.puzzle)) player.go(before.position);
    }
    activity.value = undefined;
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`[data-activity=${name}]`)?.focus({ preventScroll: true }),
    );
  };
  return (
    <div class="activity stack" data-testid="activity">
      <div class="activity-head">
        <IconButton icon={ArrowLeft} label={t.value.back} onClick={back} />
        <h2 ref={heading} tabIndex={-1}>
          {t.value.activities[name]}
        </h2>
      </div>
      <View key={kind} />
    </div>
  );
}

export function ActivityButton({ name }: { name: Activity }): JSX.Element {
  const open = (): void => {
    activity.value = name;
  };
  return (
    <button type="button" data-activity={name} onClick={open}>
      {t.value.activities[name]}
    </button>
  );
}

export function Panel(): JSX.Element {
  const current = activity.value;
  return (
    <section class="panel" aria-label={t.value.panel}>
      <LessonCard />
      {current !== "quiz" && current !== "challenge" && (
        <Answer why={current === "why" ? null : <ActivityButton name="why" />} />
      )}
      {current ? (
        <ActivityView name={current} />
      ) : (
        <>
          <Settings />
          <div class="activity-buttons">
            {(Object.keys(VIEWS) as Activity[]).map((name) => (
              <ActivityButton key={name} name={name} />
            ))}
          </div>
          <Tabs />
        </>
      )}
    </section>
  );
}
