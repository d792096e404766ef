// Chooses a page's task among those that fit its view.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Task } from "../../../js/lib/wasm/stepladder.js";
import type { View } from "../../model/view.ts";
import { NUMBER_FIELD } from "../../ui/number-field.ts";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { useWorkedOut } from "../../ui/use-worked-out.ts";
import { mistakeText } from "../mistakes/words.ts";
import { readEntry } from "./answering.ts";
import { editorWords } from "./editor-words.ts";
import { offerTasks, type Posed, poseTask, variantOf } from "./marking.ts";
import { ModelAnswer } from "./model-answer.tsx";
import { useStageKey } from "./stage-key.ts";
import { taskInWords, unfitInWords } from "./wording.ts";
import { words } from "./words.ts";
import "./tasks.css";

export interface TaskEditorProps {
  view: View;
  task: Task | undefined;
  /** It is handed only a task that can be done on this view, or none. */
  onChange(task: Task | undefined): void;
}

const keyOf = (task: Task | undefined): string => JSON.stringify(task) ?? "";

interface DetailsProps {
  view: View;
  chosen: Task;
  /** Those of its kind that the view offers. */
  others: readonly Task[];
  choose(task: Task): void;
}

function Target({ chosen, choose }: DetailsProps): JSX.Element | null {
  const page = usePage();
  const [{ engine }, t] = [page.workspace, page.say(editorWords)];
  const [isUnreadable, setUnreadable] = useState(false);
  if (chosen.kind !== "routes" && chosen.kind !== "draw") return null;
  const [name, value] =
    chosen.kind === "routes" ? (["target", chosen.target] as const) : (["answer", chosen.answer] as const);
  const type = (text: string): void => {
    const task = engine.callFull((wasm) => wasm.readTask(JSON.stringify({ ...chosen, [name]: readEntry(text) })));
    setUnreadable(!task);
    if (task) choose(task);
  };
  return (
    <label class="field">
      {t[name]}
      <input
        {...NUMBER_FIELD}
        defaultValue={value}
        aria-invalid={isUnreadable}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {isUnreadable && <span class="error">{t.notWhole}</span>}
    </label>
  );
}

function Details(props: DetailsProps): JSX.Element | null {
  const { view, chosen, others, choose } = props;
  const page = usePage();
  const t = page.say(editorWords);
  const all = others.some((other) => keyOf(other) === keyOf(chosen)) ? others : [chosen, ...others];
  // A prediction's words name the place that it is about, which only posing it tells.
  const posed = useWorkedOut(
    () => Promise.all(all.map((task) => task.kind === "predict" && poseTask(page.workspace.engine, view, task))),
    [useStageKey(view), all.map(keyOf).join()],
  );
  if (chosen.kind === "routes" || chosen.kind === "draw") return <Target {...props} />;
  if (all.length < 2) return null;
  const name = (task: Task, at: number): string => {
    if (task.kind === "break") return others.includes(task) ? page.say(mistakeText(task.mistake)).title : task.mistake;
    return taskInWords(page, { ...view.doc, task, ...posed?.[at] });
  };
  return (
    <Select
      label={chosen.kind === "break" ? t.mistake : t.question}
      value={keyOf(chosen)}
      options={all.map((task, at) => [keyOf(task), name(task, at)])}
      onChange={(key) => choose(JSON.parse(key))}
    />
  );
}

function Preview({ view, posed }: { view: View; posed: Posed }): JSX.Element {
  const page = usePage();
  const variant = useWorkedOut(() => variantOf(page.workspace.engine, view, posed.task, 0), [posed]);
  const isSame = posed.model && variant?.task === posed.task;
  return (
    <>
      <p>{taskInWords(page, posed)}</p>
      {posed.model && !posed.table && (
        <p class="muted">
          {page.say(words).model} <ModelAnswer posed={posed} />
        </p>
      )}
      {isSame && <p class="muted">{page.say(editorWords).noVariants}</p>}
    </>
  );
}

export function TaskEditor({ view, task, onChange }: TaskEditorProps): JSX.Element {
  const page = usePage();
  const [{ engine }, t] = [page.workspace, page.say(editorWords)];
  const stage = useStageKey(view);
  const offer = useWorkedOut(() => offerTasks(engine, view), [stage]);
  /** A choice that has not been handed over, since it is impossible or is still being posed. */
  const [trial, setTrial] = useState<Task>();
  useLayoutEffect(() => setTrial(undefined), [stage, keyOf(task)]);
  const chosen = trial ?? task;
  const posed = useWorkedOut(() => chosen && poseTask(engine, view, chosen), [stage, keyOf(chosen)]);
  useLayoutEffect(() => {
    if (trial && posed && !("unfit" in posed) && keyOf(trial) !== keyOf(task)) onChange(trial);
  }, [posed]);

  const tasks = offer?.tasks ?? [];
  const ofKind = (kind: string): Task[] => tasks.filter((each) => each.kind === kind);
  const kinds = [...new Set([...tasks, ...(chosen ? [chosen] : [])].map(({ kind }) => kind))];
  const chooseKind = async (kind: string): Promise<void> => {
    if (kind === "" || kind === task?.kind) {
      setTrial(undefined);
      if (kind === "") onChange(undefined);
      return;
    }
    const [all, outcomes] = [ofKind(kind), await Promise.all(ofKind(kind).map((each) => poseTask(engine, view, each)))];
    setTrial(all.find((_, at) => !("unfit" in (outcomes[at] ?? {}))) ?? all[0]);
  };
  return (
    <div class="task-editor" aria-busy={!offer} data-testid="task-editor">
      <Select
        label={t.task}
        value={chosen?.kind ?? ""}
        options={[["", t.none], ...kinds.map((kind) => [kind, t.kinds[kind]] as const)]}
        onChange={chooseKind}
      />
      {chosen && (
        <Details
          key={`${stage} ${chosen.kind}`}
          view={view}
          chosen={chosen}
          others={ofKind(chosen.kind)}
          choose={setTrial}
        />
      )}
      <div role="status" class="small" data-testid="task-preview">
        {posed &&
          ("unfit" in posed ? (
            <p class="error">
              {unfitInWords(page, posed.unfit)} {trial && (task ? t.keeps : t.keepsNone)}
            </p>
          ) : (
            <Preview view={view} posed={posed} />
          ))}
        {!chosen && Boolean(offer?.predictIn) && <p class="muted">{t.predictIn(offer?.predictIn ?? 0)}</p>}
      </div>
    </div>
  );
}
