import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Homework, Lesson } from "../../../js/lib/wasm/stepladder.js";
import { Dialog } from "../../ui/dialog.tsx";
import { fileName } from "../../ui/file-name.ts";
import { copyText, download } from "../../ui/files.ts";
import { isLocal, LONGEST_FOR_CHAT, pageUrl } from "../../ui/links.ts";
import { type Page, usePage } from "../../ui/page.ts";
import { Tick } from "../../ui/tick.tsx";
import { useWorkedOut } from "../../ui/use-worked-out.ts";
import { titleOf } from "../lessons/keeping.ts";
import { adviceOn, POINTS } from "./advice.ts";
import { Given } from "./given.ts";
import { homeworkLink, setAsHomework, tasksOf } from "./homework.ts";
import { words } from "./teacher-words.ts";
import { words as shared } from "./words.ts";

function SettingDialog({ lesson, earlier }: { lesson: Lesson; earlier: readonly Homework[] }): JSX.Element {
  const page = usePage();
  const [{ engine }, t] = [page.workspace, page.say(words)];
  const [variants, setVariants] = useState(earlier[0]?.variants ?? true);
  const homework = useMemo(() => setAsHomework(engine, lesson, variants, earlier), [lesson, variants]);
  const link = useMemo(() => `${pageUrl()}#${homeworkLink(engine, homework)}`, [homework]);
  const advice = useWorkedOut(() => adviceOn(engine, homework), [homework]);
  const [title, tasks] = [titleOf(page, lesson), tasksOf(lesson).length];
  const same = earlier.filter(({ id }) => id === homework.id);
  const [goesOn, isNew] = [same.length === earlier.length, same.length === 0];
  // A link can be copied in ways that the page never hears of, so what is on screen counts as set.
  const withdraw = useRef<() => void>(undefined);
  useLayoutEffect(() => {
    withdraw.current?.();
    withdraw.current = page.own(Given).offer(homework);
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
    const file = engine.callFull((wasm) => wasm.homeworkFile(JSON.stringify(homework)));
    download(page, fileName([title], "homework.json"), new Blob([file], { type: "application/json" }));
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
          <Tick label={t.variants} on={variants} set={setVariants} />
          <p class="muted small">{t.variantsHint}</p>
        </div>
      )}
      {earlier.length > 0 && (
        <p role="status" class={goesOn ? "feedback small" : "feedback is-wrong small"} data-testid="set-before">
          {goesOn ? t.sameHomework : isNew ? t.otherHomework : t.oneOfSeveral}
        </p>
      )}
      <label class="field">
        {t.link}
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} onCopy={keep} />
      </label>
      <div class="row">
        <button type="button" class="primary" onClick={copy}>
          {t.copyLink}
        </button>
        <button type="button" onClick={save}>
          {t.saveFile}
        </button>
      </div>
      {advice &&
        POINTS.filter((point) => advice[point].length > 0).map((point) => (
          <p
            key={point}
            class={point === "telling" ? "feedback is-wrong small" : "feedback small"}
            data-testid="advice"
          >
            {t[point](advice[point])}
          </p>
        ))}
      {link.length > LONGEST_FOR_CHAT && <p class="feedback is-wrong small">{t.longLink(link.length)}</p>}
      {isLocal() && <p class="muted small">{t.local}</p>}
      <p class="small">{t.comesBack}</p>
      <p class="muted small">{t.practice}</p>
    </Dialog>
  );
}

export function openSetting(page: Page, lesson: Lesson): void {
  const given = page.own(Given);
  given.refresh();
  const earlier = given.versionsOf(lesson);
  page.dialog.value = () => <SettingDialog lesson={lesson} earlier={earlier} />;
}
