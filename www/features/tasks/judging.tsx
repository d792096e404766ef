// Check, for a task's program or one function of it. A puzzle that fails goes on the board.
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Language, Runtime } from "../../../js/runtimes/runtime.ts";
import { parseDoc } from "../../model/doc.ts";
import { END, START } from "../../model/position.ts";
import { usePicker } from "../../ui/board/listening.ts";
import { type Page, usePage } from "../../ui/page.ts";
import type { ProgramsPart, StageFunction } from "../../ui/puzzle.ts";
import { pageRuntimes } from "../program/checker.ts";
import { checkFunction, type FunctionGrade } from "../program/function-check.ts";
import { gradeReason, isUndecided, verdictName } from "../program/grade-words.ts";
import { gradeSources } from "../program/grading.ts";
import type { Answering } from "./answering.ts";
import { functionWords } from "./function-words.ts";
import type { Written } from "./staging.ts";
import { words } from "./words.ts";

/** What our callers print for a function that fails and has changed the puzzle. */
const LEFT_CHANGED = "-2";

/** One runtime stays warm from stage to stage, until the lesson is left. */
class Warm {
  #held: { language: Language; runtime: Runtime } | undefined;

  constructor(private readonly page: Page) {
    effect(() => {
      if (!page.workspace.setting.value.lesson) this.#held?.runtime.cancel();
    });
  }

  runtime(language: Language): Runtime {
    if (this.#held?.language !== language) {
      this.#held?.runtime.cancel();
      this.#held = { language, runtime: pageRuntimes(this.page.workspace.engine).runtime(language) };
    }
    return this.#held.runtime;
  }
}

/** A function's arguments are on the line after its puzzle. */
function failureOf({ fault, report }: FunctionGrade, called: StageFunction | undefined) {
  const lines = (fault ?? report?.faults[0])?.text.trimEnd().split("\n");
  const [first = 0, second = 0] = (called && lines?.pop()?.split(" ").map(Number)) || [];
  return lines && { puzzle: lines.join("\n"), first, second };
}

function showFailure(page: Page, grade: FunctionGrade, called: StageFunction | undefined): void {
  const [{ workspace }, failure] = [page, failureOf(grade, called)];
  if (!failure) return;
  const doc = parseDoc(workspace.engine, workspace.kind.value, failure.puzzle);
  const overlay = called?.showsSolution && grade.fault?.expected ? "answer" : undefined;
  workspace.open({ ...workspace.view(), doc, position: called ? START : END, overlay });
  if (overlay || !called) return;
  const own = called.overlay?.(failure.first) ?? { kind: "attempt", spots: [] };
  workspace.board.show({ ...own, caption: () => "" });
}

function faultInWords(page: Page, grade: FunctionGrade, called: StageFunction | undefined, language: Language): string {
  const [t, { fault, answer = "", isUncallable }, failure] = [page.say(functionWords), grade, failureOf(grade, called)];
  if (isUncallable) return t.uncallable;
  if (!fault || !failure) return "";
  const call =
    called?.call.replace("first", String(failure.first)).replace("second", String(failure.second)) ?? t.program;
  if (fault.verdict === "time-out") return t.endless(call);
  if (fault.verdict === "crash") return t.crashes(call);
  if (called && answer === LEFT_CHANGED) return t.changes(call);
  const flags = language === "python" ? ["False", "True"] : ["false", "true"];
  const written = (value: string): string =>
    (called?.isYesOrNo && /^[01]$/.test(value) ? flags[Number(value)] : value) || t.nothing;
  return t.gives(call, written(answer), written(String(fault.expected)));
}

export function Judging({
  view,
  posed,
  onMark,
  language,
  source,
  part,
}: Answering & Written & { part: ProgramsPart }): JSX.Element {
  const page = usePage();
  const [t, { task }, { kind }, { engine }] = [page.say(words), posed, view.doc, page.workspace];
  const called = task.kind === "function" ? part.stages?.functions[task.name] : undefined;
  const [running, setRunning] = useState<AbortController>();
  const [checked, setChecked] = useState<Written & { grade: FunctionGrade }>();
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => () => running?.abort(), [running]);
  useEffect(() => setRunning(undefined), [language, source]);
  useEffect(() => void (checked && status.current?.scrollIntoView({ block: "nearest" })), [checked]);
  // A failure stays in sight while it is being mended.
  const isCurrent = checked?.source === source && checked.language === language;
  const grade = !running && (isCurrent || checked?.grade.verdict !== "pass") ? checked?.grade : undefined;
  const failure = grade && failureOf(grade, called);
  usePicker(() => {}, failure && called?.spot ? [called.spot(failure.first, failure.second)] : []);

  const judge = async ({ signal }: AbortController): Promise<FunctionGrade | undefined> => {
    if (task.kind !== "function") return (await gradeSources(engine, [{ kind, language, source }], { signal }))[0];
    const runtime = page.own(Warm).runtime(language);
    return checkFunction(engine, runtime, { kind, language, source, name: task.name, stages: part.stages }, signal);
  };
  const check = async (): Promise<void> => {
    const control = new AbortController();
    setRunning(control);
    try {
      const found = await judge(control);
      if (control.signal.aborted || !found) return;
      setChecked({ language, source, grade: found });
      showFailure(page, found, called);
      if (!isUndecided(found)) onMark({ verdict: found.verdict === "pass" ? "right" : "wrong" });
    } catch (error) {
      if (!control.signal.aborted) page.notifyError(error);
    } finally {
      if (!control.signal.aborted) setRunning(undefined);
    }
  };
  return (
    <div ref={status} class="row task-check">
      <button type="button" onClick={running ? () => setRunning(undefined) : check}>
        {running ? t.cancel : t.check}
      </button>
      <p role="status" class="grow small" data-testid="task-grade">
        {running && t.checking}
        {grade && (
          <>
            <strong class={grade.verdict === "pass" ? "good" : isUndecided(grade) ? "muted" : "error"}>
              {verdictName(page, grade)}
            </strong>{" "}
            {grade.of > 0 && !grade.fault && t.passed(grade.passed, grade.of)}{" "}
            {faultInWords(page, grade, called, checked?.language ?? language)} {gradeReason(page, grade)}{" "}
            {grade.prints?.trim() && (
              <>
                {page.say(functionWords).printed} <samp>{grade.prints.trim().slice(0, 200)}</samp>
              </>
            )}
          </>
        )}
      </p>
    </div>
  );
}
