import { LayoutGrid } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { DialogPart } from "../../ui/parts.ts";

export const examples: DialogPart = {
  id: "examples",
  icon: LayoutGrid,
  name: catalogue("Examples", "예제"),
  Body: lazy(async () => (await import("./dialog.tsx")).ExamplesDialog),
};
