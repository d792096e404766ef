import type { NoteWords } from "../runtime.ts";

export const PYTHON_NOTES: NoteWords = {};
