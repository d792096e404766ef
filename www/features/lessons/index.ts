import { GraduationCap } from "lucide-preact";
import { catalogue } from "../../ui/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { DialogPart } from "../../ui/parts.ts";

export const lessons: DialogPart = {
  id: "lessons",
  icon: GraduationCap,
  name: catalogue("Lessons", "수업"),
  Body: lazy(async () => (await import("./dialog.tsx")).LessonsDialog),
};

export const LessonCard = lazy(async () => (await import("./card.tsx")).LessonCard);
