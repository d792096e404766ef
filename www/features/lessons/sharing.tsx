import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lesson } from "../../../js/lib/wasm/stepladder.js";
import { lessonFile, packLesson } from "../../model/lesson.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { fileName } from "../../ui/file-name.ts";
import { copyText, download } from "../../ui/files.ts";
import { isLocal, LONGEST_FOR_CHAT, pageUrl } from "../../ui/links.ts";
import { usePage } from "../../ui/page.ts";
import { titleOf } from "./keeping.ts";
import { describeLessonError } from "./refusals.ts";
import { words } from "./words.ts";

/** With a `fault`, there is no link, and the file is a draft for its author. */
export function SharingDialog({ lesson, fault }: { lesson: Lesson; fault?: unknown }): JSX.Element {
  const page = usePage();
  const [{ engine }, t] = [page.workspace, page.say(words)];
  const link = useMemo(() => (fault ? undefined : `${pageUrl()}#lesson/${packLesson(engine, lesson)}`), [lesson]);
  const name = fileName([titleOf(page, lesson)], "lesson.json");
  return (
    <Dialog title={t.share}>
      {fault ? (
        <p class="feedback is-wrong" role="alert">
          {describeLessonError(page, fault)}
        </p>
      ) : (
        <p>{t.holdsAll(titleOf(page, lesson))}</p>
      )}
      {link && (
        <div class="row">
          <label class="field grow">
            {t.link}
            <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <button type="button" class="primary" onClick={() => copyText(page, link)}>
            {t.copyLink}
          </button>
        </div>
      )}
      {link && link.length > LONGEST_FOR_CHAT && <p class="feedback is-wrong">{t.tooLong(link.length)}</p>}
      {link && isLocal() && <p class="muted small">{t.local}</p>}
      <div class="row">
        <button
          type="button"
          onClick={() => download(page, name, new Blob([lessonFile(engine, lesson)], { type: "application/json" }))}
        >
          {t.download}
        </button>
        <span class="muted small grow">{fault ? t.draftOnly : t.dropIt}</span>
      </div>
    </Dialog>
  );
}
