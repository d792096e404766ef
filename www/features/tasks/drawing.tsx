// Answers that are the board itself: a drawing, or a step of the run.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Doc } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { parseDoc, samePuzzle, writeDoc } from "../../model/doc.ts";
import { limitsOf } from "../../model/lesson.ts";
import { START } from "../../model/position.ts";
import type { Answer } from "../../model/task.ts";
import { usePicker } from "../../ui/board/listening.ts";
import { usePage } from "../../ui/page.ts";
import type { Answering } from "./answering.ts";
import { words } from "./words.ts";

function drawingIn(engine: Engine, given: Doc, answer: Answer | undefined): Doc | undefined {
  try {
    return answer && "puzzle" in answer ? parseDoc(engine, given.kind, answer.puzzle, given.options) : undefined;
  } catch {
    return undefined;
  }
}

export function SomeonesDrawing({ view, answer }: Answering): null {
  const { workspace } = usePage();
  usePicker(() => {}, []);
  // A visit's own undo and autosave would keep a student's work among the teacher's.
  useLayoutEffect(() => {
    const doc = drawingIn(workspace.engine, view.doc, answer);
    if (doc && samePuzzle(workspace.doc.peek(), view.doc) && !samePuzzle(doc, view.doc))
      workspace.open({ ...workspace.view(), doc, position: START });
  }, [workspace.doc.value]);
  return null;
}

export function Drawing({ view, answer, mark, feedback, give }: Answering): JSX.Element {
  const page = usePage();
  const [{ workspace }, t] = [page, page.say(words)];
  const [doc, arrivals] = [workspace.doc.value, workspace.arrivals.value];
  // Only an edit is an answer. Any other puzzle that arrives on the board belongs to another page.
  const seen = useRef<{ arrivals?: number; isOurs: boolean }>({ isOurs: false });
  useLayoutEffect(() => {
    const [isGiven, isFirst] = [samePuzzle(doc, view.doc), seen.current.arrivals === undefined];
    if (seen.current.arrivals !== arrivals) {
      const saved = drawingIn(workspace.engine, view.doc, answer);
      // A lesson's drawing may have been begun before the engine came, or have come with a link.
      const isBegun = isFirst && feedback && doc.kind === view.doc.kind;
      seen.current = { arrivals, isOurs: isGiven || isBegun || (saved !== undefined && samePuzzle(doc, saved)) };
      if (isGiven && saved) workspace.replace(saved);
      if (isGiven || !isBegun) return;
    }
    if (!seen.current.isOurs) return;
    const puzzle = isGiven ? undefined : writeDoc(workspace.engine, doc);
    give(puzzle === undefined || puzzle.length > limitsOf(workspace.engine).drawing ? undefined : { puzzle });
  }, [doc.puzzle, arrivals]);
  const isDrawn = doc.kind === view.doc.kind && !samePuzzle(doc, view.doc);
  return (
    <div class="row task-drawing">
      {!feedback && <p class="grow small muted">{t.drawOnBoard}</p>}
      {isDrawn && mark?.verdict !== "right" && (
        <button type="button" class="link small" onClick={() => workspace.replace(view.doc)}>
          {t.again}
        </button>
      )}
    </div>
  );
}

export function Stepping({ posed: { task }, view, answer, readOnly, give }: Answering): null {
  const { workspace } = usePage();
  const { frame, doc } = workspace.board;
  const isThere = task.kind === "reach" && frame.value?.tag === task.tag && samePuzzle(doc.value, view.doc);
  useLayoutEffect(() => {
    if (isThere && !readOnly && frame.value) give({ position: frame.value.position });
  }, [isThere, answer === undefined]);
  return null;
}
