import { FolderCheck } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy, tellNotLoaded } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import type { DialogPart } from "../../ui/parts.ts";

const load = () => import("./dialog.tsx");

export const grade: DialogPart = {
  id: "grade",
  needs: ["programs"],
  icon: FolderCheck,
  name: catalogue("Mark programs", "프로그램 일괄 채점"),
  Body: lazy(async () => (await load()).GradeDialog),
};

/** Marks the source files among these, and shows their table. */
export function gradeFiles(page: Page, files: readonly File[]): void {
  page.openDialog(grade);
  load().then(
    ({ Markbook }) => page.own(Markbook).take(files),
    () => tellNotLoaded(page),
  );
}
