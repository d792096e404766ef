import { Bug } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { ActivityPart } from "../../ui/parts.ts";

export const mistakes: ActivityPart = {
  id: "mistakes",
  icon: Bug,
  name: catalogue("Mistakes", "흔한 실수"),
  Body: lazy(async () => (await import("./mistakes.tsx")).Mistakes),
  begin: () => ({ visit: "activity" }),
  keepsTabs: ({ runs }) => runs !== undefined,
};
