import { Flag } from "lucide-preact";
import { catalogue } from "../../ui/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { ActivityPart } from "../../ui/parts.ts";

export const challenge: ActivityPart = {
  id: "challenge",
  icon: Flag,
  name: catalogue("Challenge", "도전"),
  Body: lazy(async () => (await import("./challenge.tsx")).ChallengeView),
  begin: () => ({ visit: "activity" }),
  locksRun: true,
};
