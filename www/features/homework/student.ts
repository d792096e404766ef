// Who a student is: the name or number that they typed.
import { digest } from "./digest.ts";

export const LONGEST_NAME = 60;

/** As it is shown: on one line, and without characters that hide or turn the text around. */
export const tidyName = (typed: string): string =>
  typed
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .trim();

/** Case, spaces and full-width forms do not make another student. But class 1's number 12 is not class 11's number 2. */
export const studentKey = (name: string): string =>
  tidyName(name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<!\d) | (?!\d)/g, "");

/** `page` counts from 0. */
export const seedOf = (homework: string, name: string, page: number): number =>
  digest(`${page}/${studentKey(name)}/${homework}`)[0];
