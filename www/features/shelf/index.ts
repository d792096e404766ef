import { Archive } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { DialogPart } from "../../ui/parts.ts";

export const shelf: DialogPart = {
  id: "shelf",
  icon: Archive,
  name: catalogue("Saved", "보관함"),
  Body: lazy(async () => (await import("./dialog.tsx")).ShelfDialog),
};
