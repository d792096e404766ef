import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Engine } from "../../engine/engine.ts";
import { samePuzzle } from "../../model/doc.ts";
import { type Lesson, viewOfPage } from "../../model/lesson.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { copyText, download } from "../../ui/files.ts";
import { isLocal, LONGEST_FOR_CHAT, pageUrl } from "../../ui/links.ts";
import { type Page, usePage } from "../../ui/page.ts";
import { titleOf } from "../lessons/keeping.ts";
import { useWorkedOut } from "../tasks/use-worked-out.ts";
import { fileName } from "./file-name.ts";
import { captionedFor, type Homework, homeworkFile, homeworkLink, setAsHomework, tasksOf } from "./homework.ts";
import { givesAway, isAboutPuzzle, questionsFor } from "./questions.ts";
import { Register } from "./register.ts";
import { words } from "./teacher-words.ts";
import { words as shared } from "./words.ts";

const SAMPLE_STUDENTS = ["1", "2", "3"];

/** What a teacher should know before sending it. Pages count from 1. */
interface Advice {
  /** Tasks that have no variant. */
  same: number[];
  /** Pages without a task that show a task's puzzle. */
  shown: number[];
}

async function adviceOn(engine: Engine, homework: Homework): Promise<Advice> {
  const { lesson, variants } = homework;
  const samples = await Promise.all(SAMPLE_STUDENTS.map((student) => questionsFor(engine, homework, student)));
  const advice: Advice = { same: [], shown: [] };
  for (const [at, shown] of lesson.pages.entries()) {
    const [view, page] = [viewOfPage(engine, shown), at + 1];
    const own = samples.flat().filter((question) => question.page === at);
    if (!shown.task && samples.every((questions) => givesAway(view, questions))) advice.shown.push(page);
    else if (
      shown.task &&
      variants &&
      own.every((each) => isAboutPuzzle(each.task) && samePuzzle(each.view.doc, view.doc))
    )
      advice.same.push(page);
  }
  return advice;
}

function SettingDialog({ lesson }: { lesson: Lesson }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const [variants, setVariants] = useState(true);
  const homework = useMemo(() => setAsHomework(lesson, variants), [lesson, variants]);
  const link = useWorkedOut(async () => `${pageUrl()}#${await homeworkLink(homework)}`, [homework]) ?? "";
  const advice = useWorkedOut(() => adviceOn(page.workspace.engine, homework), [homework]);
  const [title, tasks] = [titleOf(page, lesson), tasksOf(lesson).length];
  const reworded = lesson.pages.flatMap((shown, at) => (captionedFor(homework, shown) === shown ? [] : at + 1));
  // A link can be copied in ways that the page never hears of, so what is on screen counts as set.
  const withdraw = useRef<() => void>(undefined);
  useLayoutEffect(() => {
    withdraw.current?.();
    withdraw.current = page.own(Register).offer(homework);
  }, [homework]);
  const keep = (): void => {
    withdraw.current = undefined;
  };
  const copy = (): void => {
    keep();
    copyText(page, link);
  };
  const save = (): void => {
    keep();
    download(
      page,
      fileName([title], "homework.json"),
      new Blob([homeworkFile(homework)], { type: "application/json" }),
    );
  };
  return (
    <Dialog title={t.set}>
      <p>
        <strong>{title}</strong> <span class="muted small">{page.say(shared).size(lesson.pages.length, tasks)}</span>
      </p>
      {tasks === 0 ? (
        <p class="feedback">{t.noTasks}</p>
      ) : (
        <div>
          <label class="tick">
            <input type="checkbox" checked={variants} onChange={(event) => setVariants(event.currentTarget.checked)} />
            {t.variants}
          </label>
          <p class="muted small">{t.variantsHint}</p>
        </div>
      )}
      <label class="field">
        {t.link}
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} onCopy={keep} />
      </label>
      <div class="row">
        <button type="button" class="primary" disabled={!link} onClick={copy}>
          {t.copyLink}
        </button>
        <button type="button" onClick={save}>
          {t.saveFile}
        </button>
      </div>
      {reworded.length > 0 && <p class="feedback small">{t.reworded(reworded)}</p>}
      {advice?.same[0] && <p class="feedback small">{t.same(advice.same)}</p>}
      {advice?.shown[0] && <p class="feedback small">{t.shown(advice.shown)}</p>}
      {link.length > LONGEST_FOR_CHAT && <p class="feedback is-wrong small">{t.longLink(link.length)}</p>}
      {isLocal() && <p class="muted small">{t.local}</p>}
      <p class="small">{t.comesBack}</p>
      <p class="muted small">{t.practice}</p>
    </Dialog>
  );
}

export function openSetting(page: Page, lesson: Lesson): void {
  page.dialog.value = () => <SettingDialog lesson={lesson} />;
}
