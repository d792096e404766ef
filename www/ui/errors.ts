import { isInputError } from "../../js/lib/errors.ts";
import { errorWords } from "../../js/lib/korean-errors.ts";
import { catalogue, type Locale } from "../../js/lib/words/catalogue.ts";
import { n } from "../../js/lib/words/numbers.ts";

const UNFINISHED = catalogue(
  "This could not be finished. Your drawing is unchanged.",
  "이 작업을 마치지 못했습니다. 그린 내용은 그대로입니다.",
);

export function describeError(error: unknown, locale: Locale): string {
  if (isInputError(error)) return errorWords[locale](error, n);
  return UNFINISHED[locale] + (error instanceof Error ? ` (${error.message})` : "");
}
