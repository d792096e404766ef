import type { ComponentType, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { split } from "../../../js/lib/position.ts";
import type { Mark, Task } from "../../../js/lib/wasm/stepladder.js";
import { sameDoc } from "../../model/doc.ts";
import { join } from "../../model/position.ts";
import { type Answer, asksToDraw, takesCode } from "../../model/task.ts";
import type { View } from "../../model/view.ts";
import { lazy } from "../../ui/lazy.tsx";
import { usePage } from "../../ui/page.ts";
import { useWorkedOut } from "../../ui/use-worked-out.ts";
import type { Answering } from "./answering.ts";
import { takesMoves } from "./board.ts";
import { Drawing, SomeonesDrawing, Stepping } from "./drawing.tsx";
import { ReplyForm } from "./fields.tsx";
import { GivenSpots } from "./given-spots.tsx";
import { markWords } from "./mark-words.ts";
import { markTask, type Posed, poseTask } from "./marking.ts";
import { ModelAnswer } from "./model-answer.tsx";
import { algorithmRules } from "./rules.ts";
import { Moves } from "./spots.tsx";
import { useStageKey } from "./stage-key.ts";
import type { Earlier } from "./staging.ts";
import { TableForm } from "./table.tsx";
import { backgroundOf, reasonInWords, taskInWords, unfitInWords } from "./wording.ts";
import { words } from "./words.ts";
import "./tasks.css";

export interface TaskPanelProps {
  /** The view that the task is set on. The caller has opened it in the workspace, and directs the board by `directTask`. */
  view: View;
  task: Task;
  /** The caller keeps it. A saved one is put back in the fields, or on the board. */
  answer: Answer | undefined;
  onAnswer?(answer: Answer | undefined): void;
  /** Marks are shown. Without it, as in homework, every change is handed over and nothing is said of it. */
  feedback: boolean;
  /** With feedback: each mark as it is given. */
  onMark?(mark: Mark): void;
  /** Someone else's answer: it cannot be changed, and with feedback its mark and a right answer are shown at once. */
  readOnly?: boolean;
  /** The text around the panel has asked the question already. */
  asked?: boolean;
  /** If the lesson has stages of this program before this task. */
  earlier?: Earlier;
}

const ProgramForm = lazy(async () => (await import("./program.tsx")).ProgramForm);

function formOf({ task, model }: Posed, readOnly: boolean): ComponentType<Answering> {
  if (takesMoves(task)) return Moves;
  if (asksToDraw(task)) return readOnly ? SomeonesDrawing : Drawing;
  if (!model) return ProgramForm;
  if ("table" in model) return TableForm;
  return "position" in model ? Stepping : ReplyForm;
}

/** What a student may need to know of the problem, the mistake or the algorithm, since homework has no menus. */
function Background({ posed, feedback }: Answering): JSX.Element | null {
  const page = usePage();
  const t = page.say(words);
  const practice = useWorkedOut(() => (feedback ? undefined : page.parts.puzzles[posed.kind].practice?.()), []);
  const ofAlgorithm = practice ? algorithmRules(page, practice, posed) : [];
  const paragraphs = [...backgroundOf(page, posed), ...ofAlgorithm];
  const title = posed.task.kind === "break" ? t.aboutMistake : ofAlgorithm.length > 0 ? t.aboutAlgorithm : t.statement;
  if (paragraphs.length === 0) return null;
  return (
    <details class="task-background small">
      <summary>{title}</summary>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </details>
  );
}

function Verdict({ posed, mark, readOnly }: Answering): JSX.Element {
  const page = usePage();
  const box = useRef<HTMLDivElement>(null);
  const [t, { verdicts, notYet }] = [page.say(words), page.say(markWords)];
  const shown = mark && mark.verdict !== "unjudged" && (readOnly || mark.verdict !== "blank") ? mark : undefined;
  // Under a table, it may lie below the fold.
  useEffect(() => void (shown && posed.table && box.current?.scrollIntoView({ block: "nearest" })), [shown]);
  const isRight = shown?.verdict === "right";
  const showsModel = readOnly && shown && !isRight && posed.model && !posed.table;
  return (
    <div
      ref={box}
      role="status"
      data-testid="task-verdict"
      class={shown && `feedback ${isRight ? "is-right" : "is-wrong"}`}
    >
      {shown && (
        <p>
          <strong>{shown.verdict === "wrong" && !readOnly ? notYet : verdicts[shown.verdict]}</strong>{" "}
          {reasonInWords(page, posed, shown.reason)}
        </p>
      )}
      {showsModel && (
        <p class="muted">
          {t.model} <ModelAnswer posed={posed} />
        </p>
      )}
    </div>
  );
}

function Asking(props: TaskPanelProps & { posed: Posed }): JSX.Element {
  const { view, task, posed, answer, onAnswer, onMark, feedback, readOnly = false, asked } = props;
  const page = usePage();
  const { engine, player } = page.workspace;
  const written = JSON.stringify(answer);
  /** The answer whose mark the student has asked for. */
  const [submitted, setSubmitted] = useState<string>();
  const [saved] = useState(written);
  const isMarked = feedback && (readOnly || written === submitted || written === saved);
  const found = useWorkedOut(() => (isMarked ? markTask(engine, view, task, answer) : undefined), [isMarked, written]);
  // A saved answer may be half done, so it is not called wrong until it is submitted.
  const mark = readOnly || written === submitted || found?.verdict === "right" ? found : undefined;
  useEffect(() => {
    if (!mark || readOnly) return;
    onMark?.(mark);
    if (mark.verdict === "right" && posed.question && written === submitted)
      player.go(join(split(view.position).step + 1n), true);
  }, [mark]);

  const answering: Answering = {
    view,
    posed,
    answer,
    mark,
    earlier: props.earlier,
    feedback,
    readOnly,
    draft(next) {
      setSubmitted(undefined);
      if (JSON.stringify(next) !== written) onAnswer?.(next);
    },
    give(next) {
      answering.draft(next);
      setSubmitted(JSON.stringify(next));
    },
    onMark: (judged) => onMark?.(judged),
  };
  const Form = formOf(posed, readOnly);
  return (
    <>
      {!asked && (
        <p class="task-question" data-testid="task-question">
          {taskInWords(page, posed)}
        </p>
      )}
      {!readOnly && posed.table?.holds === "leaving" && <p class="small muted">{page.say(words).leavingNote}</p>}
      {!readOnly && <Background {...answering} />}
      <Form key={readOnly && written} {...answering} />
      {sameDoc(view.doc, page.workspace.doc.value) && <GivenSpots posed={posed} step={view.position} />}
      {feedback && !(takesCode(task) && answer) && <Verdict {...answering} />}
    </>
  );
}

export function TaskPanel(props: TaskPanelProps): JSX.Element {
  const page = usePage();
  const { view, task } = props;
  const key = `${useStageKey(view)} ${JSON.stringify(task)}`;
  const posed = useWorkedOut(() => poseTask(page.workspace.engine, view, task), [key]);
  return (
    <fieldset class="task" aria-label={page.say(words).task} aria-busy={!posed} data-testid="task">
      {posed &&
        ("unfit" in posed ? (
          <p class="small error">{unfitInWords(page, posed.unfit)}</p>
        ) : (
          <Asking key={key} {...props} posed={posed} />
        ))}
    </fieldset>
  );
}
