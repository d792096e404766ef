import { Footprints } from "lucide-preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Activity } from "../../ui/page.ts";
import { type Stage, stageOf } from "./stages.ts";

/** The first minute: solve a tiny puzzle by hand, watch the computer, then see its tree and its code. */
export const welcome: Activity = {
  id: "welcome",
  needs: ["firstMinute"],
  icon: Footprints,
  name: catalogue("Start here", "처음 시작하기"),
  Body: lazy(async () => (await import("./welcome.tsx")).Welcome),
  Tools: lazy(async () => (await import("./welcome.tsx")).SkipButton),
  director: async () => (await import("./welcome.tsx")).directWelcome,
  begin: ({ firstMinute }) => ({ visit: "activity", text: firstMinute?.text, hideAnswer: undefined, tab: undefined }),
  tabs(usual, { activity }) {
    const wanted = ({ tree: "calls", code: "code" } as Partial<Record<Stage, string>>)[stageOf(activity?.state.stage)];
    return usual.filter(({ id }) => id === wanted);
  },
  followsPuzzle: true,
};
