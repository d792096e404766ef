import { isInputError } from "../../js/lib/errors.ts";
import { koreanError } from "../../js/lib/korean-errors.ts";
import type { Locale } from "../../js/lib/words/catalogue.ts";
import { n } from "../../js/lib/words/numbers.ts";

export function describeError(error: unknown, locale: Locale): string {
  const inKorean = locale === "ko";
  if (!isInputError(error)) {
    const cause = error instanceof Error ? ` (${error.message})` : "";
    return (
      (inKorean
        ? "이 작업을 마치지 못했습니다. 그린 내용은 그대로입니다."
        : "This could not be finished. Your drawing is unchanged.") + cause
    );
  }
  return inKorean ? koreanError(error, n) : error.message.replace(/\d{16,}(?= steps| routes)/g, n);
}
