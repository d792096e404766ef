import type { Position } from "../../js/lib/position.ts";

export const START: Position = "0";
/** Past the end of any trace, so a seek stops on the last step. */
export const END: Position = "9".repeat(3999);

export function join(step: bigint, inner?: number): Position {
  return inner === undefined ? String(step) : `${step}.${inner}`;
}
