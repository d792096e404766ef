/** What the two boxes share: the browser's own for a short text, and CodeMirror for a long one. */
export interface FieldProps {
  /** With none, the box keeps what it holds: the user is ahead of the reader. */
  text: string | undefined;
  label: string;
  isInvalid: boolean;
  badLine: number | undefined;
  onEdit(edit: TextEdit): void;
  onBlur(): void;
}

export interface TextEdit {
  /** Gives the text and the caret's place in it, as they stand when it is called. */
  read(): [text: string, caret: number];
  pasted: boolean;
}

export const ERROR_ID = "text-error";

/** The browser lays out the whole of its own box at once, which for a contest-size city takes three frames. */
export const isLong = (text: string): boolean => text.length > 100_000;
