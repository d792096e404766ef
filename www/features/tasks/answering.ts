import type { Mark } from "../../../js/lib/wasm/stepladder.js";
import type { Answer } from "../../model/task.ts";
import type { View } from "../../model/view.ts";
import { plainNumber } from "../../ui/number-field.ts";
import type { Posed } from "./marking.ts";
import type { Earlier } from "./staging.ts";

/** What the panel hands to each way of answering. */
export interface Answering {
  view: View;
  posed: Posed;
  answer: Answer | undefined;
  /** That of this very answer, if it is on show. */
  mark: Mark | undefined;
  earlier?: Earlier;
  feedback: boolean;
  readOnly: boolean;
  /** Hands over an answer that is not to be marked yet. */
  draft(answer: Answer | undefined): void;
  /** Hands over an answer, and with feedback has it marked. */
  give(answer: Answer | undefined): void;
  /** Reports a mark that took more than the engine. */
  onMark(mark: Mark): void;
}

/** What a question with one right answer needs, which a quiz has too. */
export type Replying = Omit<Answering, "view" | "mark" | "onMark">;

const LARGEST_ENTRY = 999_999_999_999_999;

/** `null` for a field that holds no whole number. A calculator may write one as `1122.0` or `1.122e3`. */
export function readEntry(text: string): number | null {
  const plain = plainNumber(text);
  const number = /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isInteger(number) && Math.abs(number) <= LARGEST_ENTRY ? number || 0 : null;
}

/** Whether something is written that counts as no answer. A number field hides the text that it cannot read. */
export const isUnreadable = ({ value, validity }: HTMLInputElement): boolean =>
  validity.badInput || (readEntry(value) === null && value.trim() !== "");
