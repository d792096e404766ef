import { MessageCircleQuestion } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Activity } from "../../ui/page.ts";

export const quiz: Activity = {
  id: "quiz",
  needs: ["practice"],
  icon: MessageCircleQuestion,
  name: catalogue("Quiz", "퀴즈"),
  Body: lazy(async () => (await import("./quiz.tsx")).Quiz),
  director: async () => (await import("./direction.ts")).directQuiz,
  begin: () => ({ visit: "activity" }),
  locksRun: true,
  needsFullEngine: true,
};
