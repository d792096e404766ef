import { catalogue } from "../lib/words/catalogue.ts";
import type { NoteWords } from "./runtime.ts";

export const DEBRIS_NOTES = {
  "markdown-fence": () =>
    catalogue(
      "A Markdown fence (```) is not code, and a judge would refuse it. Submit only the program, with no fence or text around it.",
      "마크다운 코드 블록 표시(```)는 코드가 아니어서 채점 사이트에서는 오류가 납니다. 그 표시와 앞뒤의 글은 빼고 프로그램만 제출하세요.",
    ),
  "invisible-characters": () =>
    catalogue(
      "The code holds invisible characters, as text copied from a blog may. A judge would refuse them: use plain spaces.",
      "코드에 보이지 않는 문자가 있습니다. 블로그에서 복사할 때 흔히 섞이며, 채점 사이트에서는 오류가 납니다. 보통 공백으로 바꾸세요.",
    ),
  "highlighter-label": () =>
    catalogue(
      "A web page's label, such as “Copy” or “cs”, was copied with the code. A judge would refuse it: delete it.",
      "'복사'나 'cs' 같은 웹 페이지의 문구가 코드와 함께 복사되었습니다. 채점 사이트에서는 오류가 나니 지우세요.",
    ),
  "line-numbers": () =>
    catalogue(
      "Line numbers were copied with the code. A judge would refuse them: delete them.",
      "줄 번호가 코드와 함께 복사되었습니다. 채점 사이트에서는 오류가 나니 지우세요.",
    ),
  prompts: () =>
    catalogue(
      "Python's >>> prompts were copied with the code. A judge would refuse them: keep only what was typed after them.",
      "Python의 >>> 프롬프트가 코드와 함께 복사되었습니다. 채점 사이트에서는 오류가 나니 그 뒤에 입력한 코드만 남기세요.",
    ),
  "curly-quotes": () =>
    catalogue(
      `Curly quotes (“ ” or ‘ ’) stand for straight ones. A judge would refuse them: write " or '.`,
      `둥근 따옴표(“ ” 또는 ‘ ’)가 쓰였습니다. 채점 사이트에서는 오류가 나니 곧은 따옴표(" 또는 ')로 바꾸세요.`,
    ),
  "common-indent": () =>
    catalogue(
      "The program is indented from here on, and Python on a judge would refuse that. Start its outermost lines at the left edge.",
      "여기부터 프로그램 전체가 들여쓰기되어 있어 채점 사이트의 Python에서는 오류가 납니다. 가장 바깥 줄은 들여쓰지 마세요.",
    ),
  "notebook-magic": () =>
    catalogue(
      "A command such as %%time or !pip works only in a notebook. A judge would refuse it: delete it.",
      "%%time이나 !pip 같은 명령은 노트북에서만 동작합니다. 채점 사이트에서는 오류가 나니 지우세요.",
    ),
} satisfies NoteWords;

export type Debris = keyof typeof DEBRIS_NOTES;
