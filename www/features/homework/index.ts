import { ClipboardCheck, ClipboardPen } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy, tellNotLoaded } from "../../ui/lazy.tsx";
import type { DocumentPart, LessonAction } from "../../ui/page.ts";
import type { DialogPart } from "../../ui/parts.ts";
import { seemsHandIns, seemsHomework } from "./signs.ts";

const teacher = () => import("./teacher.ts");

export const marking: DialogPart = {
  id: "marking",
  needs: ["practice"],
  icon: ClipboardCheck,
  name: catalogue("Mark homework", "숙제 채점"),
  Body: lazy(async () => (await teacher()).MarkingDialog),
};

export const setHomework: LessonAction = {
  id: "set-homework",
  icon: ClipboardPen,
  name: catalogue("Set as homework", "숙제로 내기"),
  run: (page, lesson) =>
    teacher().then(
      ({ openSetting }) => openSetting(page, lesson),
      () => tellNotLoaded(page),
    ),
};

export const handIns: DocumentPart = {
  claims: seemsHandIns,
  takesWholeDrop: true,
  open: (page, arrivals) =>
    teacher().then(
      ({ Register }) => {
        page.own(Register).take(arrivals, false);
        page.openDialog(marking);
      },
      () => tellNotLoaded(page),
    ),
};

export const homework: DocumentPart = {
  claims: seemsHomework,
  open: (page, arrivals) =>
    Promise.all([import("./student-screen.tsx"), page.workspace.engine.extend()]).then(
      ([{ openFirstHomework }]) => openFirstHomework(page, arrivals),
      () => tellNotLoaded(page),
    ),
};
