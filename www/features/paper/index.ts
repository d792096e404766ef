import { Printer } from "lucide-preact";
import { catalogue } from "../../ui/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { DialogPart } from "../../ui/parts.ts";

export const worksheet: DialogPart = {
  id: "worksheet",
  icon: Printer,
  name: catalogue("Worksheet", "학습지"),
  Body: lazy(async () => (await import("./dialog.tsx")).WorksheetDialog),
};

export const stepSheet: DialogPart = {
  id: "step-sheet",
  icon: Printer,
  name: catalogue("Sheet of steps", "단계별 인쇄물"),
  Body: lazy(async () => (await import("./dialog.tsx")).StepSheetDialog),
};
