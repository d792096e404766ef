import { Download, FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Homework } from "../../../js/lib/wasm/stepladder.js";
import { useListener } from "../../ui/board/listening.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { fileName } from "../../ui/file-name.ts";
import { chooseFiles, download } from "../../ui/files.ts";
import { NotReady, useFullEngine } from "../../ui/lazy.tsx";
import { usePage } from "../../ui/page.ts";
import { Select } from "../../ui/select.tsx";
import { takeFiles } from "../incoming/incoming.tsx";
import { titleOf } from "../lessons/keeping.ts";
import { gradeReason } from "../program/grade-words.ts";
import { ClassTable } from "./class-table.tsx";
import { classCsv } from "./csv.ts";
import { tasksOf } from "./homework.ts";
import { NotCounted, useUncounted } from "./not-counted.tsx";
import { gradeOf, outcomeOf, sourceOf } from "./papers.ts";
import { Register } from "./register.ts";
import { countCollected } from "./stored.ts";
import { Summary } from "./summary.tsx";
import { words } from "./teacher-words.ts";

/** Less than this in the field is stray typing. */
const SHORTEST_PASTE = 30;

function Chooser({ homework }: { homework: Homework }): JSX.Element {
  const page = usePage();
  const [register, t] = [page.own(Register), page.say(words)];
  const given = register.given.all.value;
  const names = given.map(({ lesson, variants }) => t.option(titleOf(page, lesson), variants, tasksOf(lesson).length));
  // A lesson that was changed and set again has one name twice, so its settings are numbered from the oldest.
  const options = given.map(({ id }, at): [string, string] => {
    const name = names[at] ?? "";
    const count = (among: string[]): number => among.filter((each) => each === name).length;
    return [id, count(names) > 1 ? `${name} #${count(names.slice(at))}` : name];
  });
  const choose = (chosen: string): void => void register.choose(register.given.find(chosen));
  return <Select bare class="grow" label={t.homework} value={homework.id} options={options} onChange={choose} />;
}

function OtherVersions({ homework }: { homework: Homework }): JSX.Element {
  const page = usePage();
  const [register, t] = [page.own(Register), page.say(words)];
  page.store?.changes.value;
  const others = register.given.versionsOf(homework.lesson).filter(({ id }) => id !== homework.id);
  return (
    <>
      {others
        .filter((other) => countCollected(page.store, other) > 0)
        .map((other) => (
          <p key={other.id} class="feedback small">
            {t.inOtherVersion(countCollected(page.store, other))}{" "}
            <button type="button" class="link" onClick={() => register.choose(other)}>
              {t.markThat}
            </button>
          </p>
        ))}
    </>
  );
}

function Programs(): JSX.Element | null {
  const page = usePage();
  const [{ programs, rows, runTheRest }, t] = [page.own(Register), page.say(words)];
  const [grades, running] = [programs.grades.value, programs.running.value];
  const written = rows.value.flatMap(({ paper }) => paper.cells.filter(sourceOf));
  const left = written.filter((cell) => outcomeOf(cell, grades) === "waiting");
  if (left.length === 0) return null;
  const [setback] = left.flatMap((cell) => gradeOf(cell, grades) ?? []);
  return (
    <p class="muted" data-testid="program-progress">
      {running ? t.running(written.length - left.length, written.length) : t.stopped(left.length)}{" "}
      {setback && !running && `${gradeReason(page, setback)} `}
      <button type="button" class="link" onClick={running ? programs.stop : runTheRest}>
        {running ? t.stop : t.goOn}
      </button>
    </p>
  );
}

function Status(): JSX.Element {
  const page = usePage();
  const [register, t] = [page.own(Register), page.say(words)];
  const [progress, students, problems] = [register.progress.value, register.rows.value.length, useUncounted()];
  return (
    <>
      <p role="status" data-testid="marking-status">
        {!progress && students + problems > 0 && t.marked(students, problems)}
      </p>
      {progress && <p class="muted">{t.marking(progress.done, progress.of)}</p>}
    </>
  );
}

export function MarkingDialog({ title }: { title: string }): JSX.Element {
  const page = usePage();
  const [register, t] = [page.own(Register), page.say(words)];
  const [homework, rows, state] = [register.homework.value, register.rows.value, useFullEngine()];
  useEffect(() => void register.resume(), []);
  useEffect(() => register.follow(), []);
  useListener(page.taker, (arrivals) => register.take(arrivals, true));
  // A phone has no way to paste but into a field.
  const takeTyped = (field: HTMLTextAreaElement): void => {
    if (field.value.length < SHORTEST_PASTE) return;
    register.take([{ text: field.value }], true);
    field.value = "";
  };
  const save = async (): Promise<void> => {
    await register.settled();
    const shown = register.homework.value;
    if (!shown) return;
    const csv = classCsv(page.workspace.engine, shown, register);
    download(page, fileName([titleOf(page, shown.lesson)], "csv"), new Blob([csv], { type: "text/csv" }));
  };
  const remove = (shown: Homework): void => {
    const action = { name: () => page.say(words).undo, run: register.remove(shown) };
    page.notices.add({ text: () => page.say(words).removed(titleOf(page, shown.lesson)), action });
  };
  return (
    <Dialog wide title={title}>
      <div class="marking-tools">
        {homework && <Chooser homework={homework} />}
        <textarea
          rows={1}
          aria-label={t.pasteHere}
          placeholder={t.pasteHere}
          onInput={(event) => takeTyped(event.currentTarget)}
        />
        <button type="button" onClick={() => chooseFiles((files) => takeFiles(page, files))}>
          <FolderOpen size={16} aria-hidden />
          {t.chooseFiles}
        </button>
        {homework && rows.length > 0 && (
          <button type="button" onClick={save}>
            <Download size={16} aria-hidden />
            {t.csv}
          </button>
        )}
      </div>
      <div class="row small">
        <Status />
        <Programs />
      </div>
      {homework && <OtherVersions homework={homework} />}
      {state !== "ready" && <NotReady state={state} />}
      {state === "ready" && rows.length === 0 && <p class="drop-zone">{homework ? t.invitation : t.nothingSet}</p>}
      <div class="marking-notes">
        <NotCounted />
        {homework && rows.length > 0 && <Summary homework={homework} />}
      </div>
      {homework && rows.length > 0 && <ClassTable homework={homework} />}
      <p class="muted small">
        {t.practice}{" "}
        {homework && (
          <button type="button" class="link" onClick={() => remove(homework)}>
            {t.remove}
          </button>
        )}
      </p>
    </Dialog>
  );
}
