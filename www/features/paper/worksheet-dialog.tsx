import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { limitsOf } from "../../model/lesson.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { Tick } from "../../ui/tick.tsx";
import { tasksOf } from "../homework/homework.ts";
import { tidyName } from "../homework/student.ts";
import { type Make, Proof } from "./proof.tsx";
import { words } from "./words.ts";
import { draftWorksheet, type Student } from "./worksheet.tsx";

const MOST_STUDENTS = 100;
const USUAL_PREDICTIONS = 4;
const PREDICTIONS = ["0", "1", "2", "3", "4", "5", "6"].map((count) => [count, count] as const);

const COMMA = /[,;，、]/;

/** In a list of several lines, a comma is more often part of a name, as in "Kim, Minsu". */
const seemsParted = (typed: string): boolean => !typed.trim().includes("\n") || /,\s*\n/.test(typed);

/** Tabs part the names in a spreadsheet's one row. */
function namesIn(engine: Engine, typed: string, byCommas: boolean): string[] {
  const lines = typed.trim().split(typed.trim().includes("\n") ? "\n" : "\t");
  const names = byCommas ? lines.flatMap((line) => line.split(COMMA)) : lines;
  return names.map((name) => tidyName(engine, name)).filter(Boolean);
}

/** Names, or else so many numbers. Nothing, if there are too many or a name is too long. */
function readStudents(engine: Engine, names: string[], counted: string): Student[] | undefined {
  const count = names.length || (/^\s*\d*\s*$/.test(counted) ? Number(counted) : Infinity);
  if (count > MOST_STUDENTS || names.some(({ length }) => length > limitsOf(engine).name)) return undefined;
  const ids = Array.from({ length: count }, (_, at) => names[at] ?? String(at + 1));
  return ids.map((id) => ({ id, isNamed: !/^\d+$/.test(id) }));
}

export function WorksheetDialog({ title, lesson }: { title: string; lesson?: Lesson }): JSX.Element {
  const page = usePage();
  const [t, { doc, player, engine }] = [page.say(words), page.workspace];
  useLayoutEffect(() => player.pause(), []);
  const [predictions, setPredictions] = useState(
    Math.max(USUAL_PREDICTIONS - (lesson ? tasksOf(lesson).length : 0), 0),
  );
  const [withText, setWithText] = useState(true);
  const [typed, setTyped] = useState("");
  const [counted, setCounted] = useState("");
  const [variants, setVariants] = useState(true);
  const [byCommas = seemsParted(typed), setByCommas] = useState<boolean>();
  const students = useMemo(
    () => readStudents(engine, namesIn(engine, typed, byCommas), counted),
    [typed, byCommas, counted],
  );
  const hasNames = tidyName(engine, typed) !== "";
  const hidesKey = !lesson && (page.runLocked.value || Boolean(page.workspace.setting.value.hideAnswer));
  const make = useMemo<Make | undefined>(
    () =>
      students &&
      ((drafting) => draftWorksheet(drafting, { lesson, withText, predictions, students, variants, hidesKey })),
    [lesson, withText, predictions, students, variants, hidesKey, doc.value, t],
  );
  return (
    <Dialog title={title} wide>
      <Proof make={make} name={lesson ? "worksheet" : `${doc.value.kind}-worksheet`}>
        <p class="muted small">{lesson ? t.aboutLesson : t.aboutBoard}</p>
        {lesson && <Tick label={t.withText} on={withText} set={setWithText} />}
        <Select
          label={t.predictions}
          value={String(predictions)}
          options={PREDICTIONS}
          onChange={(count) => setPredictions(Number(count))}
        />
        <label class="field">
          {t.students}
          <textarea
            rows={4}
            value={typed}
            placeholder={t.studentsHint}
            aria-invalid={!students && hasNames}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {COMMA.test(typed) && <Tick label={t.byCommas} on={byCommas} set={setByCommas} />}
        {hasNames && students && (
          <p class="muted small" role="status" data-testid="students-read">
            {t.studentsRead(students.length)}
          </p>
        )}
        {!hasNames && (
          <label class="field">
            {t.count}
            <input
              inputMode="numeric"
              autocomplete="off"
              value={counted}
              aria-invalid={!students}
              onInput={(event) => setCounted(event.currentTarget.value)}
            />
          </label>
        )}
        {students?.length !== 0 && <Tick label={t.variants} on={variants} set={setVariants} />}
        {!students && (
          <p class="error" role="alert">
            {t.badStudents(MOST_STUDENTS, limitsOf(engine).name)}
          </p>
        )}
      </Proof>
    </Dialog>
  );
}
