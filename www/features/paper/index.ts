import { Printer } from "lucide-preact";
import { h } from "preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy, lazyWithFullEngine } from "../../ui/lazy.tsx";
import type { LessonAction } from "../../ui/page.ts";
import type { DialogPart } from "../../ui/parts.ts";

const WorksheetDialog = lazyWithFullEngine(async () => (await import("./worksheet-dialog.tsx")).WorksheetDialog);

export const worksheet: DialogPart = {
  id: "worksheet",
  needs: ["practice"],
  icon: Printer,
  name: catalogue("Worksheet", "학습지"),
  Body: WorksheetDialog,
};

export const lessonWorksheet: LessonAction = {
  id: worksheet.id,
  icon: worksheet.icon,
  name: worksheet.name,
  run: (page, lesson) => page.openDialog({ ...worksheet, Body: ({ title }) => h(WorksheetDialog, { title, lesson }) }),
};

export const stepSheet: DialogPart = {
  id: "step-sheet",
  icon: Printer,
  name: catalogue("Sheet of steps", "단계별 인쇄물"),
  Body: lazy(async () => (await import("./steps-dialog.tsx")).StepsDialog),
};
