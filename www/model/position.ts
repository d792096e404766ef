/** A place in a trace, as links write it: `1204`, or `1204.7` for the inside of a step. */
export type Position = string;

export const START: Position = "0";
/** Past the end of any trace, so a seek stops on the last step. */
export const END: Position = "9".repeat(3999);

export function split(position: Position): { step: bigint; inner: number | undefined } {
  const [step = "0", inner] = position.split(".");
  return { step: BigInt(step), inner: inner === undefined ? undefined : Number(inner) };
}

export function join(step: bigint, inner?: number): Position {
  return inner === undefined ? String(step) : `${step}.${inner}`;
}
