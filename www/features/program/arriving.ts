import { signal } from "@preact/signals";
import { plainText } from "../../../js/runtimes/debris.ts";
import type { Language } from "../../../js/runtimes/runtime.ts";

/** The user's own program, on its way from a file or the clipboard. The editor that comes to hold it cleans it. */
export class Arriving {
  readonly program = signal<{ language: Language; source: string } | undefined>(undefined);

  /** Gives the source as an editor holds it. */
  announce(language: Language, text: string): string {
    const source = plainText(text);
    this.program.value = { language, source };
    return source;
  }
}
