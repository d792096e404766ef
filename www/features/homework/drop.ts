// What a teacher drops or pastes: hand-ins, whole or damaged, and the homework that they are for.
import type { Collected, Damaged, HandIn, Homework, Origin } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { breather } from "../../engine/turn.ts";
import type { Arrival } from "../../ui/documents.ts";
import { homeworkTextsIn } from "./homework.ts";
import { seemsHandIns, seemsHomework } from "./signs.ts";

/** A homework's own file or link, which could not be read. */
export interface Refused {
  id: string;
  origin: Origin;
  refusal: unknown;
}

export interface Drop {
  handIns: Collected[];
  damaged: Damaged[];
  /** In the order in which they came. */
  homework: Homework[];
  refused: Refused[];
}

export const emptyDrop = (): Drop => ({ handIns: [], damaged: [], homework: [], refused: [] });

export async function readDrop(engine: Engine, arrivals: readonly Arrival[]): Promise<Drop> {
  const [drop, call, breathe] = [emptyDrop(), engine.callFull, breather()];
  for (const { text, name: file } of arrivals) {
    const isHomework = seemsHomework(text);
    for (const each of isHomework ? homeworkTextsIn(text) : []) {
      try {
        drop.homework.push(call((wasm) => wasm.readHomework(each)));
      } catch (refusal) {
        drop.refused.push({ id: `${file} ${each.split("\n", 1)}`, origin: { file }, refusal });
      }
      await breathe();
    }
    if (isHomework && !seemsHandIns(text)) continue;
    for (const received of call((wasm) => wasm.handInsIn(text, file))) {
      if ("handIn" in received) drop.handIns.push(received);
      else drop.damaged.push(received);
    }
    await breathe();
  }
  return drop;
}

/** Which of the `known` homework a teacher who brings these means to mark. */
export function meantBy(
  handIns: readonly HandIn[],
  brought: readonly Homework[],
  known: readonly Homework[],
): Homework | undefined {
  const count = ({ id }: Homework): number => handIns.filter(({ homework }) => homework === id).length;
  const named = known.filter((each) => count(each) > 0).sort((a, b) => count(b) - count(a));
  // A term's chat log has every week's link, and the latest that anyone has answered is the one at hand.
  const latest = brought.length > 1 ? brought.findLast((each) => count(each) > 0) : undefined;
  return latest ?? named[0] ?? brought.at(-1);
}
