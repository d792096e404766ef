import { Columns2 } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { ActivityPart } from "../../ui/parts.ts";

export const compare: ActivityPart = {
  id: "compare",
  needs: ["practice", "comparisons"],
  icon: Columns2,
  name: catalogue("Compare", "비교"),
  Body: lazy(async () => (await import("./compare.tsx")).Compare),
  Tools: lazy(async () => (await import("./compare.tsx")).TreesButton),
  begin({ comparisons = [] }, { algorithm }) {
    const pair = comparisons.find((both) => both.some((each) => each.algorithm === algorithm)) ?? comparisons[0];
    return { visit: "activity", runs: pair?.map((options) => ({ options })) };
  },
};
