import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { Debris } from "../../../js/runtimes/debris-notes.ts";

export const words = catalogue(
  {
    cleaned: (debris: string[]) => `Cleaned up: ${debris.join(", ")}.`,
    undo: "Undo",
    debris: {
      "markdown-fence": "a Markdown fence and any text around it",
      "invisible-characters": "invisible characters",
      "highlighter-label": "a web page's labels",
      "line-numbers": "line numbers",
      prompts: ">>> prompts and any output",
      "curly-quotes": "curly quotes",
      "common-indent": "an extra indent",
      "notebook-magic": "notebook commands",
    } satisfies Record<Debris, string>,
  },
  {
    cleaned: (debris) => `코드에서 정리했습니다: ${debris.join(", ")}`,
    undo: "되돌리기",
    debris: {
      "markdown-fence": "마크다운 코드 블록 표시와 그 밖의 글",
      "invisible-characters": "보이지 않는 문자",
      "highlighter-label": "웹 페이지의 문구",
      "line-numbers": "줄 번호",
      prompts: ">>> 프롬프트와 출력",
      "curly-quotes": "둥근 따옴표",
      "common-indent": "불필요한 들여쓰기",
      "notebook-magic": "노트북 명령",
    },
  },
);
