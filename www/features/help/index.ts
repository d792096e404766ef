import { CircleHelp } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { DialogPart } from "../../ui/parts.ts";

export const help: DialogPart = {
  id: "help",
  icon: CircleHelp,
  name: catalogue("Help and keys", "도움말과 단축키"),
  Body: lazy(async () => (await import("./dialog.tsx")).HelpDialog),
};
