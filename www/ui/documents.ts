// Files and links that are neither a puzzle nor a view, such as a lesson. Every way in hands them to their part.

export interface Arrival {
  /** A file's text, what was pasted, or the address's fragment with its `#`. */
  text: string;
  /** The file's name. */
  name?: string;
}

/** The first `format` that a JSON file names, even if the file is damaged further on. */
export const formatOf = (text: string): string | undefined =>
  /^\s*\{/.test(text) ? /"format"\s*:\s*"(stepladder-[a-z-]+)"/.exec(text)?.[1] : undefined;
