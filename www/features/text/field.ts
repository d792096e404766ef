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

/** A paste that is too long for the short box, with the text and the selection that it was aimed at. */
export interface LongPaste {
  before: string;
  from: number;
  to: number;
  insert: string;
}

export const ERROR_ID = "text-error";
