// The fields of the page that is open in the editor.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { split } from "../../../../js/lib/position.ts";
import type { Furnishing, LessonPage } from "../../../../js/lib/wasm/stepladder.js";
import { readCount } from "../../../../js/lib/words/numbers.ts";
import { isAfter, limitsOf, textIn } from "../../../model/lesson.ts";
import { join } from "../../../model/position.ts";
import type { View } from "../../../model/view.ts";
import { Menu, MenuItem } from "../../../ui/menu.tsx";
import { usePage } from "../../../ui/page.ts";
import { Tick } from "../../../ui/tick.tsx";
import { common } from "../../../ui/words.ts";
import { TaskEditor } from "../../tasks/editor.tsx";
import type { FigureName } from "../figures.ts";
import { PageText, useFigures } from "../text.tsx";
import { Manuscript } from "./manuscript.ts";
import { isOnBoard } from "./moment.ts";
import { words } from "./words.ts";

interface Props {
  at: number;
  shown: LessonPage;
  view: View;
}

/** Without any of these, a caption looks just as it is typed. */
const MARKUP = /[*_`{[#>|~\\]|^\s*(-|\d+[.)])/m;

function Caption({ at, shown, view }: Props): JSX.Element {
  const page = usePage();
  const [manuscript, t] = [page.own(Manuscript), page.say(words)];
  const longest = limitsOf(page.workspace.engine).text;
  const locale = manuscript.locale.value;
  const text = shown.text[locale] ?? "";
  const figures = useFigures(view);
  const box = useRef<HTMLTextAreaElement>(null);
  // A page that has just been added waits for its words.
  useLayoutEffect(() => {
    if (!textIn(shown.text, locale)) box.current?.focus();
  }, []);
  const write = (typed: string): void =>
    manuscript.setPage(at, { text: { ...shown.text, [locale]: typed.slice(0, longest) } }, locale);
  const insert = (name: string): void => {
    const field = box.current;
    if (!field) return;
    field.setRangeText(`{${name}}`, field.selectionStart, field.selectionEnd, "end");
    write(field.value);
    field.focus();
  };
  const names: Record<FigureName, string> = { ...t.figures, ...page.say(common).counters };
  const offered = Object.entries(figures ?? {}).flatMap(([name, value]) => {
    const [figure, side] = [name.replace("2", "") as FigureName, name.endsWith("2") ? 1 : 0] as const;
    // A program is not run for a caption, so its steps are not known.
    if (view.runs?.[side]?.program && name !== "answer") return [];
    const board = view.runs?.[1] ? `${t.boards[side]} · ` : "";
    return { name, label: `${board}${names[figure]}: ${value}` };
  });
  return (
    <>
      <label class="field">
        {t.caption}
        <textarea
          ref={box}
          rows={4}
          lang={locale}
          maxLength={longest}
          value={text}
          placeholder={textIn(shown.text, locale) || t.captionHint}
          onInput={(event) => write(event.currentTarget.value)}
        />
      </label>
      <div class="row caption-tools">
        <span class="muted small grow">{text.length < longest ? t.markdown : t.textFull(text.length)}</span>
        {figures && (
          <Menu name={t.insertFigure}>
            {offered.map(({ name, label }) => (
              <MenuItem key={name} name={label} onClick={() => insert(name)} />
            ))}
          </Menu>
        )}
      </div>
      {MARKUP.test(text) && (
        <div class="caption-preview" data-testid="caption-preview">
          <PageText page={shown} figures={figures} locale={locale} />
        </div>
      )}
    </>
  );
}

function Range({ at, shown, view }: Props): JSX.Element {
  const page = usePage();
  const [{ workspace }, manuscript, t] = [page, page.own(Manuscript), page.say(words)];
  const [refused, setRefused] = useState(false);
  const first = split(view.position).step;
  const length = isOnBoard(page, view) ? workspace.player.length.value : 0n;
  const setUntil = (until: string | undefined): void => {
    setRefused(false);
    manuscript.setPage(at, { until });
  };
  const typed = (text: string): void => {
    const count = readCount(text, length);
    const step = count === undefined ? undefined : (length > 0n && count > length ? length : count) - 1n;
    if (!text.trim() || step === first) setUntil(undefined);
    else if (step !== undefined && step > first && String(step).length < 4000) setUntil(join(step));
    else setRefused(true);
  };
  const canEndHere = length > 0n && isAfter(workspace.position(), view.position);
  return (
    <>
      <div class="row">
        <label class="field grow">
          {t.until(first + 1n)}
          <input
            key={shown.until}
            inputMode="numeric"
            autocomplete="off"
            placeholder={t.oneStep}
            defaultValue={shown.until ? String(split(shown.until).step + 1n) : ""}
            aria-invalid={refused}
            onChange={(event) => typed(event.currentTarget.value)}
          />
        </label>
        <button
          type="button"
          title={t.endHereHint}
          aria-disabled={!canEndHere || undefined}
          onClick={() =>
            canEndHere
              ? setUntil(workspace.position())
              : page.notify(() => page.say(words).endHereHint, { brief: true })
          }
        >
          {t.endHere}
        </button>
      </div>
      {refused && (
        <p class="error small" role="alert">
          {t.badUntil(first + 1n)}
        </p>
      )}
    </>
  );
}

const FURNISHINGS: readonly Furnishing[] = ["code", "answer", "pickers"];

export function PageFields(props: Props): JSX.Element {
  const page = usePage();
  const [manuscript, t, { at, shown, view }] = [page.own(Manuscript), page.say(words), props];
  const leaveOut = (part: Furnishing, on: boolean): void =>
    manuscript.setPage(at, { hides: FURNISHINGS.filter((each) => (each === part ? on : shown.hides?.includes(each))) });
  return (
    <>
      <Caption {...props} />
      <Range {...props} />
      <Tick label={t.hide} on={shown.reveal} set={(on) => manuscript.setPage(at, { reveal: on || undefined })} />
      {shown.reveal && <p class="muted small">{t.hideHint}</p>}
      <fieldset class="row" aria-label={t.leaveOut}>
        <span aria-hidden>{t.leaveOut}</span>
        {FURNISHINGS.map((part) => (
          <Tick key={part} label={t.without[part]} on={shown.hides?.includes(part)} set={(on) => leaveOut(part, on)} />
        ))}
      </fieldset>
      <TaskEditor
        view={view}
        task={shown.task}
        // A caption that asked the old question does not ask the new one.
        onChange={(task) => manuscript.setPage(at, { task, asks: undefined }, "task")}
      />
      {shown.task && (
        <Tick label={t.asks} on={shown.asks} set={(on) => manuscript.setPage(at, { asks: on || undefined })} />
      )}
      {shown.task && <p class="muted small">{t.hints}</p>}
    </>
  );
}
