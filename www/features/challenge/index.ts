import { Flag } from "lucide-preact";
import { catalogue } from "../../ui/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { ActivityPart } from "../../ui/parts.ts";
import { randomSeed } from "../../ui/seed.ts";

export const challenge: ActivityPart = {
  id: "challenge",
  icon: Flag,
  name: catalogue("Challenge", "도전"),
  Body: lazy(async () => (await import("./challenge.tsx")).ChallengeView),
  begin: () => ({ visit: "activity", state: { seed: String(randomSeed()) } }),
  locksRun: true,
};
