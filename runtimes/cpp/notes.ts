import type { NoteWords } from "../runtime.ts";

export const CPP_NOTES: NoteWords = {};
