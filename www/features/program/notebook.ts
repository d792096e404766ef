import { sourceIn, UnreadableNotebook } from "../../../js/runtimes/notebook.ts";
import type { Page } from "../../ui/page.ts";

/** A notebook's code, or any other text as it is. Undefined, with a notice, for a notebook that cannot be read. */
export function sourceOrTell(page: Page, text: string, fileName?: string): string | undefined {
  try {
    return sourceIn(text, fileName);
  } catch (error) {
    if (!(error instanceof UnreadableNotebook)) throw error;
    page.notices.add({ text: () => (fileName ? `${fileName}: ` : "") + page.say(error.words) });
    return undefined;
  }
}
