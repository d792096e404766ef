import { MOST_FILE_BYTES } from "../../js/lib/limits.ts";
import { catalogue } from "../../js/lib/words/catalogue.ts";
import type { FullWasm } from "../engine/modules.ts";
import { loadEngine } from "./lazy.tsx";
import type { Page } from "./page.ts";

export const words = catalogue(
  {
    tooLarge: (name: string) => `${name} is over the limit of 32 MB.`,
    unreadable: (name: string) => `${name} could not be read. If it is a folder, choose a file in it.`,
    spreadsheet: (name: string) =>
      `${name} is a spreadsheet, and Stepladder reads text. Copy its cells and paste them here, or save it as CSV.`,
    picture: (name: string) =>
      `${name} is a picture, and Stepladder reads text. Paste the puzzle's numbers, or draw it.`,
    packed: (name: string) =>
      `${name} is not a text file. Open it in its own program, and copy the puzzle's text here.`,
  },
  {
    tooLarge: (name) => `파일이 한도인 32 MB를 넘습니다: ${name}`,
    unreadable: (name) => `파일을 읽지 못했습니다: ${name}. 폴더라면 그 안의 파일을 고르세요.`,
    spreadsheet: (name) => `스프레드시트 파일은 읽을 수 없습니다: ${name}. 셀을 복사해 붙여 넣거나 CSV로 저장하세요.`,
    picture: (name) => `그림 파일은 읽을 수 없습니다: ${name}. 퍼즐의 숫자를 붙여 넣거나 직접 그리세요.`,
    packed: (name) => `텍스트 파일이 아닙니다: ${name}. 원래 프로그램으로 열어 퍼즐 부분을 복사해 오세요.`,
  },
);

type Refusal = keyof typeof words.en;

/** How files that are not text begin, read as Latin-1. */
const PICTURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif))/s;
const PACKED = /^(PK\p{Cc}{2}|\xd0\xcf\p{Cc}\xe0|%PDF-)/u;

function notText({ name, type }: File, bytes: Uint8Array): Refusal | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  if (PICTURE.test(head) || type.startsWith("image/")) return "picture";
  if (!PACKED.test(head)) return undefined;
  return /\.(xls\w?|ods|numbers|cell)$/i.test(name) ? "spreadsheet" : "packed";
}

/** A file's text, or else the sentence that says why it has none. */
export async function readText(wasm: FullWasm, file: File): Promise<{ text?: string; why?(page: Page): string }> {
  const tooLarge = file.size > MOST_FILE_BYTES;
  const buffer = tooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
  const bytes = new Uint8Array(buffer ?? []);
  const refusal = buffer ? notText(file, bytes) : tooLarge ? "tooLarge" : "unreadable";
  if (refusal) return { why: (page) => page.say(words)[refusal](file.name) };
  return { text: wasm.decodeFile(bytes) };
}

export async function textOf(page: Page, file: File): Promise<string | undefined> {
  const wasm = await loadEngine(page);
  const { text, why } = wasm ? await readText(wasm, file) : {};
  if (why) page.notify(() => why(page));
  return text;
}
