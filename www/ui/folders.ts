// The files in folders that were dropped.
import { isClutter } from "../../js/runtimes/source.ts";

/** One that cannot be opened keeps its name, so that whoever reads it can say which it was. */
async function fileOf(entry: FileSystemFileEntry, name: string): Promise<File> {
  try {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    return new File([file], name, { type: file.type });
  } catch (error) {
    return Object.assign(new File([], name), { arrayBuffer: () => Promise.reject(error) });
  }
}

/** Each is named by its path, such as `class/kim.py`. */
export async function filesIn(entries: readonly FileSystemEntry[], prefix = ""): Promise<File[]> {
  const files: File[] = [];
  for (const entry of entries.filter(({ name }) => !isClutter(name))) {
    const name = prefix + entry.name;
    if (entry.isFile) files.push(await fileOf(entry as FileSystemFileEntry, name));
    else files.push(...(await filesIn(await entriesOf(entry as FileSystemDirectoryEntry), `${name}/`)));
  }
  return files;
}

/** A reader gives a hundred or so at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries]: [FileSystemDirectoryReader, FileSystemEntry[]] = [folder.createReader(), []];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}
