import { Bug } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Activity } from "../../ui/page.ts";

export const mistakes: Activity = {
  id: "mistakes",
  needs: ["mistakes"],
  icon: Bug,
  name: catalogue("Mistakes", "흔한 실수"),
  Body: lazy(async () => (await import("./mistakes.tsx")).Mistakes),
  director: async () => (await import("./mistakes.tsx")).directMistakes,
  begin: () => ({ visit: "activity" }),
  keepsTabs: ({ runs }) => runs !== undefined,
};
