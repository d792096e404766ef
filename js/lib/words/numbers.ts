export type Count = bigint | number | string;

/** Longer numbers are shown as a power of ten. */
const MOST_DIGITS = 15;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

// English and Korean group digits alike.
const grouped = new Intl.NumberFormat("en");
const englishPlurals = new Intl.PluralRules("en");

export const inFull = (count: Count): string => grouped.format(BigInt(count));
export const isHuge = (count: Count): boolean => String(count).length > MOST_DIGITS;
export const power = (exponent: number): string =>
  `10${String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)] ?? "")}`;

/** `1,204`, or `1.234 × 10²⁹⁹`. */
export function n(count: Count): string {
  const digits = String(count);
  return isHuge(digits) ? `${digits[0]}.${digits.slice(1, 4)}\u00a0×\u00a0${power(digits.length - 1)}` : inFull(count);
}

/** An English count with its noun: `1 rung`, `3 rungs`. */
export function some(count: Count, one: string, many = `${one}s`): string {
  return `${n(count)} ${!isHuge(count) && englishPlurals.select(Number(count)) === "one" ? one : many}`;
}

/** Reads `1,204`, `1e200`, `2.5×10^9` or, given a whole, `50%`. */
export function readCount(text: string, whole: bigint): bigint | undefined {
  const plain = text
    .replace(/10([⁰¹²³⁴-⁹]+)/, "10^$1")
    .normalize("NFKC")
    .replace(/[\s,_]/g, "")
    .replace(/^10\^/, "1e")
    .replace(/[×x*]10\^/, "e");
  const [, units, decimals = "", exponent = "0", percent] =
    /^(\d+)(?:\.(\d+))?(?:e\+?(\d{1,4})|(%))?$/i.exec(plain) ?? [];
  if (units === undefined) return undefined;
  const [digits, divisor] = [BigInt(units + decimals), 10n ** BigInt(decimals.length)];
  if (percent) return (digits * (whole - 1n)) / (100n * divisor) + 1n;
  const scaled = digits * 10n ** BigInt(exponent);
  return scaled % divisor === 0n ? scaled / divisor : undefined;
}
