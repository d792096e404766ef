import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { n } from "../../../js/lib/words/numbers.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { fileName } from "../../ui/file-name.ts";
import { copyText, download } from "../../ui/files.ts";
import { usePage } from "../../ui/page.ts";
import type { Sitting } from "./sitting.ts";
import { words } from "./words.ts";

/** The shortest limit on a message among the common chats. */
const LONGEST_MESSAGE = 2000;

/** KakaoTalk's own browser saves no file, and another browser would not have the student's work. */
const savesFiles = (): boolean => !/KAKAOTALK/i.test(navigator.userAgent);

export function HandInDialog({ sitting, forget }: { sitting: Sitting; forget(): void }): JSX.Element {
  const page = usePage();
  const t = page.say(words);
  const handIn = useMemo(() => sitting.handIn(), [sitting.answers.value]);
  const { file, code } = useMemo(
    () => page.workspace.engine.callFull((wasm) => wasm.writeHandIn(JSON.stringify(handIn))),
    [handIn],
  );
  const [open, all] = [sitting.unanswered.value, sitting.questions.length];
  const save = (): void => {
    download(
      page,
      fileName([handIn.student, handIn.title], "hand-in.json"),
      new Blob([file], { type: "application/json" }),
    );
  };
  const goTo = (index: number): void => {
    page.closeDialog();
    sitting.turnTo(index);
  };
  return (
    <Dialog title={t.handIn}>
      <p>
        <strong>{t.handInAs(sitting.student, all - open.length, all)}</strong>
      </p>
      {open.length > 0 && (
        <p class="row small">
          {t.open}
          {open.map(({ page: index }) => (
            <button key={index} type="button" class="link" onClick={() => goTo(index)}>
              {t.page(index + 1)}
            </button>
          ))}
        </p>
      )}
      <p>{t.send}</p>
      <div class="row">
        {savesFiles() && (
          <button type="button" class="primary" onClick={save}>
            {t.saveFile}
          </button>
        )}
        <button type="button" onClick={() => copyText(page, code)}>
          {t.copyCode}
        </button>
      </div>
      <label class="field">
        {t.code}
        <textarea
          class="hand-in-code"
          readOnly
          rows={3}
          value={code}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      {code.length > LONGEST_MESSAGE && <p class="feedback small">{t.longCode(n(code.length))}</p>}
      <p class="muted small">
        {t.shared}{" "}
        <button type="button" class="link" onClick={forget}>
          {t.forget}
        </button>
      </p>
    </Dialog>
  );
}
