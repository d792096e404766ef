// What tasks, Challenge and Compare need to know of a puzzle. It is fetched when one of them opens.
import type { Refusal } from "../../js/lib/wasm/stepladder.js";
import type { Catalogue } from "../../js/lib/words/catalogue.ts";
import type { Count } from "../../js/lib/words/numbers.ts";

export interface PracticeWords {
  /** A challenge's question, where it tells in how many moves the task is done. */
  goal?(moves: number): string;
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
  /** Said under a chart of a pruned run. */
  bestCase?: string;
}

/** What a question on paper or in homework takes as known. */
export interface Rules<Algorithm extends string = string> {
  puzzle: string;
  algorithms: Record<Algorithm, string>;
  /** What each value of `prune` adds to them. */
  pruning?: Partial<Record<string, string>>;
  budget?(most: number): string;
}

export interface Practice {
  words: Catalogue<PracticeWords>;
  rules: Catalogue<Rules>;
  /** The ids of our lessons: the series of challenges, and the lesson that covers each mistake. */
  challenges?: string;
  covering?: Readonly<Record<string, string>>;
  /** The algorithm whose rules explain the lower bound on the answer. */
  boundBy?: string;
  /** A count over a whole run that its totals do not keep. */
  tally?: { name: Catalogue<string>; job: "tokensWalked" };
}
