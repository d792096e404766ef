// The first screen of homework: who is doing it.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { limitsOf } from "../../model/lesson.ts";
import { Notices } from "../../ui/notices.tsx";
import { usePage } from "../../ui/page.ts";
import { common } from "../../ui/words.ts";
import { titleOf } from "../lessons/keeping.ts";
import type { Attendance } from "./attendance.ts";
import { tasksOf } from "./homework.ts";
import { tidyName } from "./student.ts";
import { words } from "./words.ts";

function Brought({ attendance }: { attendance: Attendance }): JSX.Element | null {
  const t = usePage().say(words);
  const senders = attendance.senders();
  const [first, second] = senders;
  if (!first) return null;
  const isTeachers = attendance.isTeachers();
  return (
    <div class="feedback stack" data-testid="brought">
      <p>{second ? t.broughtMany(senders.length) : t.brought(first)}</p>
      <div class="row">
        {isTeachers && (
          <button type="button" onClick={attendance.mark}>
            {t.mark}
          </button>
        )}
        {!second && (
          <button type="button" onClick={() => attendance.goOnFromHandIn(first)}>
            {t.itIsMine}
          </button>
        )}
      </div>
      {second && <p class="muted small">{t.ifOneIsYours}</p>}
    </div>
  );
}

export function Door({ attendance }: { attendance: Attendance }): JSX.Element {
  const [{ homework, begin, leave }, students] = [attendance, attendance.students()];
  const { lesson, variants } = homework;
  const page = usePage();
  const [{ preferences }, t, hint] = [page, page.say(words), useId()];
  const [isBlank, setBlank] = useState(false);
  const { engine } = page.workspace;
  const longest = limitsOf(engine).name;
  const other = preferences.locale.value === "ko" ? "en" : "ko";
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const student = tidyName(engine, String(new FormData(event.target as HTMLFormElement).get("student")));
    setBlank(!student);
    if (student) begin(student.slice(0, longest));
  };
  return (
    <main class="homework-door">
      <form class="stack" onSubmit={submit}>
        <div>
          <p class="muted small">
            {t.homework} · {t.size(lesson.pages.length, tasksOf(lesson).length)}
          </p>
          <h1>{titleOf(page, lesson)}</h1>
        </div>
        <div class="brought" role="status">
          <Brought attendance={attendance} />
        </div>
        <div class="row">
          <label class="field grow">
            {t.name}
            <input
              name="student"
              autoComplete="off"
              maxLength={longest}
              aria-describedby={hint}
              aria-invalid={isBlank}
            />
          </label>
          <button type="submit" class="primary">
            {t.start}
          </button>
        </div>
        <p id={hint} role="status" class={isBlank ? "error small" : "muted small"}>
          {isBlank ? t.noName : `${t.nameHint} ${variants ? t.ownPuzzles : ""}`}
        </p>
        {students.length > 0 && (
          <div class="stack">
            <h2>{t.begun}</h2>
            <div class="row">
              {students.map((student) => (
                <button key={student} type="button" onClick={() => begin(student)}>
                  {t.goOn(student)}
                </button>
              ))}
            </div>
          </div>
        )}
        <p class="feedback small">{t.practice}</p>
        <div class="row small">
          <button type="button" class="link" onClick={leave}>
            {t.leave}
          </button>
          <button type="button" class="link push" lang={other} onClick={() => preferences.choose({ locale: other })}>
            {page.say(common).otherLanguage}
          </button>
        </div>
        <Notices />
      </form>
    </main>
  );
}
