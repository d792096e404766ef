// Reads and writes the fields of an activity's state. They may come from a link, so what is malformed counts as absent.
import type { Facts, Spot } from "../../js/lib/wasm/stepladder.js";

/** A whole number of any size, as its digits. */
export const readDigits = (field: string | undefined): string | undefined =>
  /^\d{1,2000}$/.test(field ?? "") ? String(BigInt(field ?? "")) : undefined;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** A count or a seed. */
export function readWhole(field: string | undefined): number {
  const whole = Number(readDigits(field));
  return whole < 2 ** 32 ? whole : 0;
}

/** The spots that are on the board. */
export function readSpots(field: string | undefined, { firstSpot, lastSpot }: Facts): Spot[] {
  return (field?.split(".") ?? []).flatMap((written) => {
    const [row = Number.NaN, column = Number.NaN] = /^(\d+)-(\d+)$/.exec(written)?.slice(1).map(Number) ?? [];
    const inRows = row >= firstSpot.row && row <= lastSpot.row;
    return inRows && column >= firstSpot.column && column <= lastSpot.column ? [{ row, column }] : [];
  });
}

export const writeSpots = (spots: readonly Spot[]): string | undefined =>
  spots.map(({ row, column }) => `${row}-${column}`).join(".") || undefined;
