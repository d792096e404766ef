import { GraduationCap } from "lucide-preact";
import { h, type JSX } from "preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { formatOf } from "../../ui/documents.ts";
import { lazy, lazyWithFullEngine, tellNotLoaded } from "../../ui/lazy.tsx";
import { type Director, type DocumentPart, usePage } from "../../ui/page.ts";
import type { DialogPart } from "../../ui/parts.ts";
import { Editing } from "./editing.ts";

export const lessons: DialogPart = {
  id: "lessons",
  needs: ["lessons"],
  icon: GraduationCap,
  name: catalogue("Lessons", "수업"),
  Body: lazy(async () => (await import("./dialog.tsx")).LessonsDialog),
};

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
