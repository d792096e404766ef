import type { NoteWords } from "./runtime.ts";

export const DEBRIS_NOTES: NoteWords = {
  "invisible-characters": () => ({
    en: "The source holds invisible characters, as text copied from a blog may. A judge would refuse them.",
    ko: "소스에 보이지 않는 문자가 있습니다. 블로그에서 복사할 때 흔히 섞이며, 채점 사이트에서는 오류가 납니다.",
  }),
};
