import { computed } from "@preact/signals";
import { Hand } from "lucide-preact";
import type { JSX } from "preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { awaited } from "../../model/awaited.ts";
import { UNDECIDED } from "../../ui/direction.ts";
import { type Activity, type Page, usePage } from "../../ui/page.ts";

function Body(): JSX.Element | undefined {
  const Own = usePage().puzzle.value.byHand?.Body;
  return Own && <Own />;
}

/** The puzzle's own director, once it has come. Its panel tells of a failure. */
class Directing {
  readonly director = computed(() => awaited(Promise.resolve(this.page.puzzle.value.byHand?.director()), () => {}));

  constructor(private readonly page: Page) {}
}

/** The learner makes the algorithm's moves, in a way that each puzzle has for itself. */
export const byHand: Activity = {
  id: "by-hand",
  needs: ["byHand"],
  icon: Hand,
  name: catalogue("Be the algorithm", "알고리즘 되어 보기"),
  Body,
  director: async () => (page) => page.own(Directing).director.value.value?.(page) ?? UNDECIDED,
  begin: ({ byHand }) => ({ visit: "activity", runs: byHand?.runs, tab: undefined }),
  tabs(usual, { runs = [] }) {
    // The learner's own run has its pseudocode and its tree. Beside the program's, there are the two trees.
    const wanted = [[], ["code", "calls"], ["calls"]][runs.length] ?? [];
    return usual.filter(({ id }) => wanted.some((each) => each === id));
  },
  locksRun: true,
  needsFullEngine: true,
};
