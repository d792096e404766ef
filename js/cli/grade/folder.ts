// The source files in a folder and in those below it.
import { readdir, readFile, stat } from "node:fs/promises";
import { sep } from "node:path";
import { decodeFile } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { byName } from "../../runtimes/grade.ts";
import { mostBytesOf } from "../../runtimes/notebook.ts";
import type { Language } from "../../runtimes/runtime.ts";
import { isClutter, languageOfFile, MOST_CHARACTERS } from "../../runtimes/source.ts";
import { cannot, fileError, sourceOfFile, UsageError } from "../io.ts";
import { say } from "../language.ts";

export interface SourceFile {
  /** From the folder down, with `/` between its parts. */
  name: string;
  language: Language;
  source?: string;
}

export interface Folder {
  files: SourceFile[];
  /** What could not be read, and why. */
  complaints: string[];
  /** Files in no language that can be run. */
  others: string[];
}

async function sourceAt(path: Buffer, name: string): Promise<string> {
  const facts = await stat(path);
  // Reading a pipe or a device might never end.
  if (!facts.isFile()) throw cannot("read", name, say(catalogue("it is not a plain file", "일반 파일이 아닙니다")));
  const over = (most: number): UsageError =>
    cannot(
      "read",
      name,
      say(catalogue(`it is over the limit of ${most >> 20} MB`, `한도인 ${most >> 20} MB를 넘습니다`)),
    );
  if (facts.size > mostBytesOf(name)) throw over(mostBytesOf(name));
  const source = sourceOfFile(decodeFile(await readFile(path)), name);
  if (source.length > MOST_CHARACTERS) throw over(MOST_CHARACTERS);
  return source;
}

export async function readFolder(folder: string): Promise<Folder> {
  const found: Folder = { files: [], complaints: [], others: [] };
  const complain = (name: string, error: unknown): undefined => {
    found.complaints.push((error instanceof UsageError ? error : fileError("read", name, error)).message);
  };
  // Paths stay bytes: an archive from a Korean Windows unpacks to names that are not UTF-8.
  async function walk(path: Buffer, prefix: string): Promise<void> {
    for (const entry of await readdir(path, { encoding: "buffer", withFileTypes: true })) {
      const own = decodeFile(entry.name).normalize("NFC");
      if (isClutter(own)) continue;
      const [below, name] = [Buffer.concat([path, Buffer.from(sep), entry.name]), prefix + own];
      const language = languageOfFile(own);
      if (entry.isDirectory()) await walk(below, `${name}/`).catch((error) => complain(name, error));
      else if (!language) found.others.push(name);
      else found.files.push({ name, language, source: await sourceAt(below, name).catch((e) => complain(name, e)) });
    }
  }
  await walk(Buffer.from(folder), "").catch((error) => {
    throw fileError("read", folder, error);
  });
  found.files.sort(byName);
  return found;
}
