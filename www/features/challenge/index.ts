import { Flag } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { randomSeed } from "../../model/progress.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Activity } from "../../ui/page.ts";

export const challenge: Activity = {
  id: "challenge",
  needs: ["practice"],
  icon: Flag,
  name: catalogue("Challenge", "도전"),
  Body: lazy(async () => (await import("./challenge.tsx")).ChallengeView),
  director: async () => (await import("./direction.ts")).directChallenge,
  begin: () => ({ visit: "activity", state: { seed: String(randomSeed()) } }),
  locksRun: true,
  needsFullEngine: true,
};
