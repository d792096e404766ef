import { batch, effect, untracked } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Options } from "../../lib/wasm/stepladder.js";
import { type Doc, makeDoc } from "../state/doc.ts";
import type { Stage } from "../state/stage.ts";
import { currentPosition, player, stage } from "../state/workspace.ts";

/** Puts a second run of the same puzzle beside the first, under the same transport. A new `key` makes a new one. */
export function useSecondStage<S extends Stage>(key: string, options: Options, make: (doc: Doc) => S): S | undefined {
  const [second, setSecond] = useState<S>();
  useLayoutEffect(() => {
    const { kind } = stage.doc.peek();
    const twin = ({ puzzle, options: own }: Doc): Doc => makeDoc(kind, puzzle, { ...own, ...options });
    const beside = make(twin(stage.doc.peek()));
    const stop = effect(() => {
      const doc = stage.doc.value;
      if (doc.kind === kind) untracked(() => beside.load(twin(doc), stage.wanted));
    });
    player.stages.value = [stage, beside];
    setSecond(beside);
    return () =>
      batch(() => {
        stop();
        player.pause();
        player.stages.value = [stage];
        stage.seek(currentPosition());
        beside.dispose();
      });
  }, [key]);
  return second;
}
