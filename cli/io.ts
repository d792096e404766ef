import { once } from "node:events";
import { createReadStream } from "node:fs";
import iconv from "iconv-lite";
import { decodeFile, MOST_FILE_BYTES } from "../lib/decode.ts";

/** A fault in how the command was used. It exits with 2, as bad input does. */
export class UsageError extends Error {}

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function fileError(action: string, file: string, error: unknown): UsageError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot ${action} ${file}: ${REASONS[code] ?? message}.`);
}

/** The text of a file, or of standard input. */
export async function readText(file: string | undefined): Promise<string> {
  const piped = file === undefined || file === "-";
  const name = piped ? "standard input" : file;
  if (piped && process.stdin.isTTY)
    console.error("Type or paste the puzzle, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of piped ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MOST_FILE_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError("read", name, error);
  }
  if (size > MOST_FILE_BYTES) throw new UsageError(`Cannot read ${name}: it is over the limit of 32 MB.`);
  return decodeFile(Buffer.concat(chunks), (bytes) => iconv.decode(Buffer.from(bytes), "cp949"));
}

/** Writes to standard output, waiting while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}
