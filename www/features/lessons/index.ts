import { GraduationCap, Plus } from "lucide-preact";
import { h, type JSX } from "preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { formatOf } from "../../ui/documents.ts";
import { lazy, lazyWithFullEngine, tellNotLoaded } from "../../ui/lazy.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { type Director, type DocumentPart, type Page, usePage } from "../../ui/page.ts";
import type { DialogPart } from "../../ui/parts.ts";
import { Editing, WRITE } from "./editing.ts";

export const lessons: DialogPart = {
  id: "lessons",
  needs: ["lessons"],
  icon: GraduationCap,
  name: catalogue("Lessons", "수업"),
  Body: lazy(async () => (await import("./dialog.tsx")).LessonsDialog),
};

export function WriteLessonItem(): JSX.Element {
  const page = usePage();
  const onClick = (): void =>
    void import("./keeping.ts").then(
      ({ editNew }) => editNew(page),
      () => tellNotLoaded(page),
    );
  return h(MenuItem, { icon: Plus, name: page.say(WRITE), onClick });
}

export function openLesson(page: Page, id: string): void {
  Promise.all([import("./reading.ts"), page.puzzle.value.lessons?.()]).then(
    ([{ begin }, ours]) => {
      const lesson = ours?.find((each) => each.id === id);
      page.endActivity();
      if (lesson) begin(page, { lesson });
    },
    () => tellNotLoaded(page),
  );
}

export const LessonCard = lazy(async () => (await import("./reader.tsx")).LessonReader);

export const lessonDirector = async (): Promise<Director> => (await import("./bookmark.ts")).directLesson;

const Editor = lazyWithFullEngine(async () => (await import("./editor/editor.tsx")).Editor);

/** It makes way for a preview, and for the projector. */
export function LessonEditor(): JSX.Element | null {
  const page = usePage();
  const key = page.own(Editing).key.value;
  return key && !page.workspace.setting.value.lesson && !page.presenting.value ? h(Editor, { key }) : null;
}

export const lessonDocuments: DocumentPart = {
  claims: (text) => (formatOf(text) ? formatOf(text) === "stepladder-lesson" : text.includes("#lesson/")),
  open(page, arrivals) {
    import("./arrivals.ts").then(
      ({ takeLessons }) => takeLessons(page, arrivals),
      () => tellNotLoaded(page),
    );
  },
};
