import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Frame, KnownMistake, RunChoice } from "../../lib/wasm/stepladder.js";
import { ListingView } from "../panel/listing-view.tsx";
import { listing } from "../panel/listings.ts";
import { type Doc, makeDoc, parseDoc } from "../state/doc.ts";
import { join, type Position, split } from "../state/position.ts";
import { Stage } from "../state/stage.ts";
import { open, player, setOptions, stage } from "../state/workspace.ts";
import { Counts } from "./compare.tsx";
import { mistakeText, t } from "./mistake-words.ts";
import { useSecondStage } from "./second-stage.ts";

/** The board draws tokens by the puzzle's rules, and these programs move them by others. */
const OWN_WALKS = ["lets-rungs-touch", "marks-both-ends"];

/** A board that runs a wrong variant. */
class MistakeStage extends Stage {
  constructor(
    doc: Doc,
    private readonly id: string,
  ) {
    super(doc);
  }

  override title(): string {
    return mistakeText(this.id).title;
  }

  override sentence(moment: Frame): string {
    if (moment.step.kind === "done") return t.value.wrongAnswer(moment.step.answer);
    return this.#hasParted(moment.position) ? t.value.goesAstray(super.sentence(moment)) : super.sentence(moment);
  }

  override hidesTokens(): boolean {
    return OWN_WALKS.includes(this.id) && this.#hasParted(this.wanted);
  }

  override seek(position: Position, animationMs?: number): void {
    super.seek(position, animationMs);
    if (!this.hidesTokens()) return;
    // With no tokens to follow, a check has no inside.
    const moment = this.use((board) => board.seek(join(split(position).step), false));
    this.moment.value = moment && { ...moment, innerCount: 0 };
  }

  #hasParted(position: Position): boolean {
    const { parting } = this.run.peek();
    return parting !== undefined && split(position).step >= BigInt(parting);
  }

  protected override choice(): RunChoice {
    return { mistake: this.id };
  }
}

/** One mistake, run beside the right algorithm on the puzzle that is on the board. */
export function MistakeRun({ mistake: { id, algorithm, counterexample } }: { mistake: KnownMistake }): JSX.Element {
  const { kind, puzzle } = stage.doc.value;
  // The wrong variants follow the contest, so the right one must too.
  useLayoutEffect(() => setOptions(makeDoc(kind, puzzle, { algorithm }).options), [id]);
  const wrong = useSecondStage(id, {}, (doc) => new MistakeStage(doc, id));
  const lines = useMemo(() => listing(`mistakes/${kind}/${id}`, "python"), [id]);
  const { parting, runAnswer: answer } = wrong?.run.value ?? {};
  const right = stage.run.value.solution?.answer;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that opened this view is gone, so the keyboard needs a new place to stand.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [id]);
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {mistakeText(id).title}
      </h3>
      <p>{mistakeText(id).explanation}</p>
      {answer !== undefined && right !== undefined && (
        <p class={answer === right ? "feedback" : "feedback is-wrong"} data-testid="verdict">
          {t.value.answers(answer, right)} {parting === undefined && t.value.neverParts}
        </p>
      )}
      <div class="row">
        <button type="button" onClick={() => open(parseDoc(kind, counterexample, { algorithm }))}>
          {t.value.counterexample}
        </button>
        {parting !== undefined && (
          <button type="button" class="primary" onClick={() => player.go(parting)}>
            {t.value.parting(BigInt(parting) + 1n)}
          </button>
        )}
      </div>
      {parting !== undefined && OWN_WALKS.includes(id) && <p class="muted small">{t.value.ownWalk}</p>}
      <h3>{t.value.faultyLine}</h3>
      <div class="faulty">
        <ListingView lines={lines} lit="fault" />
      </div>
      <Counts />
    </>
  );
}
