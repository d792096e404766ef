import type { TargetedClipboardEvent, TargetedEvent } from "preact";

/** Full-width digits as plain ones, and any dash as a minus. */
export const plainNumber = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\s,]/g, "")
    .replace(/[\p{Dash}]/gu, "-");

/** For an `<input>`. Left alone, a browser turns the number with the wheel, and pastes "−1" as 1. */
export const NUMBER_FIELD = {
  type: "number",
  onWheel: ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => currentTarget.blur(),
  onPaste(event: TargetedClipboardEvent<HTMLInputElement>): void {
    event.preventDefault();
    document.execCommand("insertText", false, plainNumber(event.clipboardData?.getData("text") ?? ""));
  },
} as const;
