import { BookOpenText } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { DialogPart } from "../../ui/parts.ts";

export const statement: DialogPart = {
  id: "statement",
  icon: BookOpenText,
  name: catalogue("The rules", "규칙"),
  Body: lazy(async () => (await import("./dialog.tsx")).StatementDialog),
};
