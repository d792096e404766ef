import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { KnownMistake } from "../../../lib/wasm/stepladder.js";
import { parseDoc } from "../../model/doc.ts";
import { join, START } from "../../model/position.ts";
import { useLent } from "../../ui/board/overlays.ts";
import { usePage } from "../../ui/page.ts";
import { Counts } from "../compare/counts.tsx";
import { mistakeText, words } from "./words.ts";

/** One mistake, run beside the right algorithm on the puzzle that is on the board. */
export function MistakeRun({ mistake: { id, counterexample } }: { mistake: KnownMistake }): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const { title, explanation } = page.say(mistakeText(id));
  const { parting, answer } = workspace.player.shown.value.run.value;
  const right = workspace.board.run.value.solution?.answer;
  useLent(page.narrator, { title: ({ spec }) => (spec.value.mistake ? title : undefined) }, undefined, [title]);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that opened this view is gone, so the keyboard needs a new place to stand.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [id]);
  const openCounterexample = (): void =>
    workspace.open({
      ...workspace.view(),
      doc: parseDoc(workspace.engine, workspace.kind.value, counterexample),
      position: START,
    });
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {title}
      </h3>
      <p>{explanation}</p>
      {answer !== undefined && right !== undefined && (
        <p class={answer === right ? "feedback" : "feedback is-wrong"} data-testid="verdict">
          {t.answers(answer, right)} {parting === undefined && t.neverParts}
        </p>
      )}
      <div class="row">
        <button type="button" onClick={openCounterexample}>
          {t.counterexample}
        </button>
        {parting !== undefined && (
          <button type="button" class="primary" onClick={() => workspace.player.go(join(parting))}>
            {t.parting(parting + 1n)}
          </button>
        )}
      </div>
      <Counts />
    </>
  );
}
