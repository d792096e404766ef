import { once } from "node:events";
import { createReadStream } from "node:fs";
import { MOST_FILE_BYTES } from "../lib/limits.ts";
import { decodeFile } from "../lib/wasm/stepladder.js";
import { catalogue } from "../lib/words/catalogue.ts";
import { sourceIn, UnreadableNotebook } from "../runtimes/notebook.ts";
import { say } from "./language.ts";

/** A fault in how the command was used. It exits with 2, as bad input does. */
export class UsageError extends Error {}

const CTRL_Z = 0x1a;
const REASONS: Record<string, string> = {
  ENOENT: say(catalogue("there is no such file or folder", "그런 파일이나 폴더가 없습니다")),
  ENOTDIR: say(catalogue("it is not a folder", "폴더가 아닙니다")),
  EISDIR: say(catalogue("it is a folder", "파일이 아니라 폴더입니다")),
  EACCES: say(catalogue("permission is denied", "권한이 없습니다")),
};
const IN_KOREAN = { read: "읽을", write: "쓸", "write in": "쓸", run: "실행할" };

type Action = keyof typeof IN_KOREAN;

export function cannot(action: Action, file: string, reason: string): UsageError {
  return new UsageError(
    say(catalogue(`Cannot ${action} ${file}: ${reason}.`, `${file}: ${IN_KOREAN[action]} 수 없습니다. ${reason}.`)),
  );
}

export function fileError(action: Action, file: string, error: unknown): UsageError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return cannot(action, file, REASONS[code] ?? message);
}

/** Node on Windows passes a typed Ctrl-Z on as a byte, and goes on reading. In UTF-16 that byte is half a character. */
function typedEnd(chunk: Buffer): number | undefined {
  const at = chunk.indexOf(CTRL_Z);
  return at >= 0 && !chunk.includes(0) && chunk.toString("latin1", at + 1).trim() === "" ? at : undefined;
}

/** The text of a file, or of standard input. */
export async function readText(file: string | undefined): Promise<string> {
  const piped = file === undefined || file === "-";
  const name = piped ? say(catalogue("standard input", "표준 입력")) : file;
  if (piped && process.stdin.isTTY) {
    console.error(
      say(
        catalogue(
          "Type or paste the puzzle, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
          "퍼즐을 입력하거나 붙여 넣은 뒤 Ctrl-D를 누르세요(Windows에서는 Ctrl-Z와 Enter).",
        ),
      ),
    );
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of piped ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MOST_FILE_BYTES) break;
      const end = typedEnd(chunk);
      chunks.push(chunk.subarray(0, end));
      if (end !== undefined) break;
    }
  } catch (error) {
    throw fileError("read", name, error);
  }
  if (size > MOST_FILE_BYTES)
    throw cannot("read", name, say(catalogue("it is over the limit of 32 MB", "한도인 32 MB를 넘습니다")));
  return decodeFile(Buffer.concat(chunks));
}

/** The program in a file's text, which may be a notebook. */
export function sourceOfFile(text: string, file: string): string {
  try {
    return sourceIn(text, file);
  } catch (error) {
    throw error instanceof UnreadableNotebook ? new UsageError(`${file}: ${say(error.words)}`) : error;
  }
}

/** Writes to standard output, waiting while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}
