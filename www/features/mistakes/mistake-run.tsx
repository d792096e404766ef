import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { KnownMistake } from "../../../js/lib/wasm/stepladder.js";
import { join } from "../../model/position.ts";
import { focusOnArrival } from "../../ui/focus.ts";
import { LessonLink } from "../../ui/lesson-link.tsx";
import { usePage } from "../../ui/page.ts";
import { Counts } from "../compare/counts.tsx";
import { Counterexamples } from "./counterexamples.ts";
import { mistakeText, words } from "./words.ts";
import "./mistakes.css";

interface Props {
  mistake: KnownMistake;
  back(): void;
}

/** One mistake, run beside the right algorithm on the puzzle that is on the board. */
export function MistakeRun({ mistake, back }: Props): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { title, explanation } = page.say(mistakeText(mistake.id));
  const { parting, answer } = workspace.player.shown.value.run.value;
  const right = workspace.board.run.value.solution?.answer;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that opened this view is gone, so the keyboard needs a new place to stand.
  useLayoutEffect(() => focusOnArrival(heading.current, { preventScroll: false }), [mistake.id]);
  const counterexamples = page.own(Counterexamples);
  const hidden = workspace.setting.value.hideAnswer;
  return (
    <div class="mistake stack">
      <div class="mistake-head">
        <button type="button" class="link" onClick={back}>
          {t.all}
        </button>
        <h3 ref={heading} tabIndex={-1}>
          {title}
        </h3>
      </div>
      {answer !== undefined && right !== undefined && (
        <p class={answer === right ? "verdict" : "verdict error"} data-testid="verdict">
          {hidden ? t.isRightHere(answer === right) : t.answers(answer, right)} {parting === undefined && t.neverParts}
        </p>
      )}
      <div class="row">
        {parting !== undefined && (
          <button type="button" class="primary" onClick={() => workspace.player.go(join(parting))}>
            {t.parting(parting + 1n)}
          </button>
        )}
        <button type="button" onClick={() => counterexamples.open(mistake)}>
          {t.counterexample}
        </button>
      </div>
      <p>
        {explanation} <LessonLink name={t.lesson} idIn={({ covering }) => covering?.[mistake.id]} />
      </p>
      {counterexamples.displaced.value && (
        <p class="muted small">
          {t.doesNotShow}{" "}
          <button type="button" class="link" onClick={counterexamples.putBack}>
            {t.runAnyway}
          </button>
        </p>
      )}
      <details>
        <summary>{t.counts}</summary>
        <Counts />
      </details>
    </div>
  );
}
