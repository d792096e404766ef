import { MessageCircleQuestion } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { ActivityPart } from "../../ui/parts.ts";

export const quiz: ActivityPart = {
  id: "quiz",
  icon: MessageCircleQuestion,
  name: catalogue("Quiz", "퀴즈"),
  Body: lazy(async () => (await import("./quiz.tsx")).Quiz),
  begin: () => ({ visit: "activity" }),
  locksRun: true,
};
