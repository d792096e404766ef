/** A place in a trace, as links write it: `1204`, or `1204.7` for the inside of a step. */
export type Position = string;

export function split(position: Position): { step: bigint; inner: number | undefined } {
  const [step = "0", inner] = position.split(".");
  return { step: BigInt(step), inner: inner === undefined ? undefined : Number(inner) };
}
