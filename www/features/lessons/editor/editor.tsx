// The lesson's pages, beside the rest of the page, which goes on working so that the author can set up each moment.
import { ChevronDown, ChevronUp, Ellipsis, Play, Plus, Redo2, Undo2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lessonFile, limitsOf, textIn } from "../../../model/lesson.ts";
import { focusOnArrival } from "../../../ui/focus.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { isTyping } from "../../../ui/keys.ts";
import { Menu } from "../../../ui/menu.tsx";
import { usePage } from "../../../ui/page.ts";
import { LessonItems } from "../menu.tsx";
import { openLesson } from "../reading.ts";
import { tellRefusal } from "../refusals.ts";
import { words as lessonWords } from "../words.ts";
import { Manuscript } from "./manuscript.ts";
import { momentOf } from "./moment.ts";
import { PageItem } from "./page-item.tsx";
import { words } from "./words.ts";
import "../lessons.css";
import "./editor.css";

const LOCALES = [
  ["en", "English"],
  ["ko", "한국어"],
] as const;

function Title(): JSX.Element {
  const page = usePage();
  const [manuscript, t, limits] = [page.own(Manuscript), page.say(words), limitsOf(page.workspace.engine)];
  const [{ title }, locale] = [manuscript.lesson, manuscript.locale.value];
  return (
    <div class="row editor-title">
      <input
        class="grow"
        aria-label={t.title}
        lang={locale}
        autocomplete="off"
        maxLength={limits.title}
        value={title[locale] ?? ""}
        placeholder={textIn(title, locale) || t.title}
        onInput={(event) => manuscript.setTitle(event.currentTarget.value.slice(0, limits.title))}
      />
      <fieldset class="segments small" aria-label={t.writingIn}>
        {LOCALES.map(([each, name]) => (
          <button
            key={each}
            type="button"
            lang={each}
            aria-pressed={each === locale}
            onClick={() => {
              manuscript.locale.value = each;
            }}
          >
            {name}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function Editor(): JSX.Element {
  const page = usePage();
  const [manuscript, t, limits] = [page.own(Manuscript), page.say(words), limitsOf(page.workspace.engine)];
  const { lesson, chosen } = manuscript.state.value;
  // On a narrow screen the pages cover the board, so they fold away.
  const [unfolded, setUnfolded] = useState(lesson.pages.length > 0);
  const [heading, list] = [useRef<HTMLHeadingElement>(null), useRef<HTMLOListElement>(null)];
  useLayoutEffect(() => focusOnArrival(heading.current), []);
  useLayoutEffect(() => list.current?.children[chosen ?? -1]?.scrollIntoView({ block: "nearest" }), [chosen]);
  // The keyboard must not stand on something that the pages cover.
  useLayoutEffect(() => {
    const foldForFocus = ({ target }: FocusEvent): void => {
      if (target instanceof Element && !target.closest(".lesson-editor, dialog, .notices")) setUnfolded(false);
    };
    addEventListener("focusin", foldForFocus);
    return () => removeEventListener("focusin", foldForFocus);
  }, []);

  const add = (): void => {
    if (manuscript.isFull) {
      page.notify(() => page.say(words).full(limits.pages));
      return;
    }
    const at = Math.min((chosen ?? Infinity) + 1, lesson.pages.length);
    manuscript.insert(at, { ...momentOf(page), text: {} });
    setUnfolded(true);
    page.announce(t.added(at + 1));
  };
  const preview = (): void => {
    openLesson(page, lesson, lesson.pages[chosen ?? 0] ? chosen : 0).catch((error: unknown) =>
      tellRefusal(page, error),
    );
  };
  // Within the editor, Undo is the lesson's and not the drawing's.
  const undoKeys = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !/^Key[ZY]$/.test(event.code) || isTyping(event.target)) return;
    event.preventDefault();
    manuscript.travel(event.code === "KeyY" || event.shiftKey ? "redo" : "undo");
  };
  const isEmpty = lesson.pages.length === 0;
  return (
    <aside
      class={unfolded ? "lesson-editor" : "lesson-editor folded"}
      aria-label={t.editor}
      data-testid="lesson-editor"
      onKeyDown={undoKeys}
    >
      <div class="group editor-head">
        <h2 ref={heading} tabIndex={-1}>
          {t.editor}
        </h2>
        <IconButton
          part="undo-lesson"
          class="push"
          icon={Undo2}
          label={t.undo}
          disabled={manuscript.past.value.length === 0}
          onClick={() => manuscript.travel("undo")}
        />
        <IconButton
          icon={Redo2}
          label={t.redo}
          disabled={manuscript.future.value.length === 0}
          onClick={() => manuscript.travel("redo")}
        />
        <Menu name={page.say(lessonWords).more} icon={Ellipsis}>
          <LessonItems lesson={lesson} open={() => openLesson(page, lesson)} />
        </Menu>
        <IconButton icon={X} label={t.close} onClick={() => manuscript.close()} />
      </div>
      <Title />
      {manuscript.unsaved.value && (
        <p class="feedback is-wrong small" role="alert">
          {t.unsaved}
        </p>
      )}
      {lessonFile(page.workspace.engine, lesson).length > limits.whole && (
        <p class="feedback is-wrong small" role="alert">
          {t.tooLong(limits.whole)}
        </p>
      )}
      <div class="editor-pages">
        {isEmpty && <p class="muted">{t.empty}</p>}
        <ol ref={list} aria-label={t.pages}>
          {lesson.pages.map((shown, at) => (
            <PageItem key={at} at={at} shown={shown} />
          ))}
        </ol>
      </div>
      <div class="row editor-foot">
        <button type="button" class="primary grow" onClick={add}>
          <Plus size={16} aria-hidden />
          {t.add}
        </button>
        <IconButton
          class="outlined"
          icon={Play}
          label={t.preview}
          text={t.preview}
          disabled={isEmpty}
          onClick={preview}
        />
        <IconButton
          class="outlined editor-fold"
          icon={unfolded ? ChevronDown : ChevronUp}
          label={unfolded ? t.fold : t.unfold}
          text={unfolded ? t.fold : t.unfold}
          onClick={() => setUnfolded(!unfolded)}
        />
      </div>
    </aside>
  );
}
