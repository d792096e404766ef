import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BoardHandle, KnownMistake, Moment } from "../../lib/wasm/stepladder.js";
import { ListingView } from "../panel/listing-view.tsx";
import { listing } from "../panel/listings.ts";
import { type Doc, makeDoc, parseDoc } from "../state/doc.ts";
import { Stage } from "../state/stage.ts";
import { open, player, setOptions, stage } from "../state/workspace.ts";
import { Counts } from "./compare.tsx";
import { mistakeText, t } from "./mistake-words.ts";
import { useSecondStage } from "./second-stage.ts";

/** A board that runs a wrong variant. */
class MistakeStage extends Stage {
  parting: string | undefined;
  answer: number | undefined;

  constructor(
    doc: Doc,
    private readonly id: string,
  ) {
    super(doc);
  }

  override title(): string {
    return mistakeText(this.id).title;
  }

  override sentence(moment: Moment): string {
    if (moment.step.kind === "done") return t.value.wrongAnswer(moment.step.answer);
    const parted = this.parting !== undefined && BigInt(moment.position.split(".")[0] ?? 0) >= BigInt(this.parting);
    return parted ? t.value.goesAstray(super.sentence(moment)) : super.sentence(moment);
  }

  protected override trace(board: BoardHandle): string {
    const [length, parting] = board.startMistake(this.id);
    const [done] = board.steps(String(BigInt(length) - 1n), 1);
    this.parting = parting;
    this.answer = done?.kind === "done" ? done.answer : undefined;
    return length;
  }
}

/** One mistake, run beside the right algorithm on the puzzle that is on the board. */
export function MistakeRun({ mistake: { id, algorithm, counterexample } }: { mistake: KnownMistake }): JSX.Element {
  const { kind, puzzle } = stage.doc.value;
  // The wrong variants follow the contest, so the right one must too.
  useLayoutEffect(() => setOptions(makeDoc(kind, puzzle, { algorithm }).options), [id]);
  const wrong = useSecondStage(id, {}, (doc) => new MistakeStage(doc, id));
  const lines = useMemo(() => listing(`mistakes/${kind}/${id}`, "python"), [id]);
  const { parting, answer } = wrong?.run.value.status === "ready" ? wrong : {};
  const right = stage.run.value.solution?.answer;
  return (
    <>
      <h3>{mistakeText(id).title}</h3>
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
      <h3>{t.value.faultyLine}</h3>
      <div class="faulty">
        <ListingView lines={lines} lit="fault" />
      </div>
      <Counts />
    </>
  );
}
