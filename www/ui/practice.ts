// What Challenge and Compare need to know of a puzzle. It is fetched when one of them opens.
import type { Refusal } from "../../js/lib/wasm/stepladder.js";
import type { Catalogue } from "../../js/lib/words/catalogue.ts";
import type { Count } from "../../js/lib/words/numbers.ts";

export interface PracticeWords {
  /** With no target, the answer is hidden. */
  goal(target: Count | undefined): string;
  how: string;
  standing(current: Count): string;
  overshot: string;
  /** For a challenge that can be met with too many moves. */
  wasteful?: string;
  refusals: Record<Refusal, string>;
  impossible: string;
  /** What the chart's sizes are, and what it counts as work. */
  axis: string;
  work: string;
}

export interface Practice {
  words: Catalogue<PracticeWords>;
  /** If not, the challenge starts from the answer, and its target is drawn by lot. */
  targetIsAnswer: boolean;
  /** A count over a whole run that its totals do not keep. */
  tally?: { name: Catalogue<string>; job: "tokensWalked" };
}
