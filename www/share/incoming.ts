// Whatever is pasted, dropped or opened: a puzzle, several, a link or a shelf.
import { signal } from "@preact/signals";
import { decodeFile, MOST_FILE_BYTES } from "../../lib/decode.ts";
import { identify, type Kind, read } from "../../lib/wasm/stepladder.js";
import { engine } from "../engine/engine.ts";
import { describeError } from "../messages/errors.ts";
import { t } from "../messages/panel.ts";
import { type Doc, fromLink } from "../state/doc.ts";
import { notify } from "../state/notices.ts";
import { isTyping } from "../state/shortcuts.ts";
import { dialog, expected } from "../state/ui.ts";
import { history, open, stage } from "../state/workspace.ts";
import { autosave } from "../storage/drafts.ts";
import { importShelf, isShelfFile } from "../storage/shelf.ts";

export interface Found {
  doc: Doc;
  line: number;
  title?: string;
  expected?: number;
}

/** Puzzles from one text, for the user to choose among. */
export const choices = signal<readonly Found[]>([]);

const LINK = /^\s*(?:[a-z]+:\S*)?#(v\d+\/\S*)\s*$/;

/** The puzzles keep the algorithm that the user last chose for their kind. */
export function readAs(kind: Kind, text: string, name?: string): Found[] {
  const { options } = history(kind).present;
  return engine(() => read(kind, text)).map(({ puzzle, title, ...rest }) => ({
    ...rest,
    title: title ?? name,
    doc: { kind, puzzle, options },
  }));
}

export function readAny(text: string, name?: string): Found[] {
  const shown = stage.doc.value.kind;
  const found = engine(() => identify(text, shown));
  return readAs((typeof found === "object" && "puzzles" in found && found.puzzles) || shown, text, name);
}

/** Opens one puzzle at once, and offers a choice among several. */
export function offer(found: readonly Found[]): void {
  dialog.value = undefined;
  const [only] = found.length === 1 ? found : [];
  choices.value = only ? [] : found;
  if (!only) return;
  open(only.doc);
  autosave(only.doc);
  expected.value = only.expected;
}

/** Opens a link or imports a shelf at once. Puzzles are returned, since other files may bring more. */
function takeText(text: string, name?: string): Found[] {
  try {
    const link = LINK.exec(text)?.[1];
    if (link) {
      const { doc, position } = fromLink(link);
      offer([]);
      open(doc, position);
    } else if (isShelfFile(text)) {
      importShelf(text);
    } else {
      return readAny(text, name);
    }
  } catch (error) {
    notify(name ? `${name}: ${describeError(error)}` : describeError(error));
  }
  return [];
}

/** A file's text. A file that cannot be read gives a notice. */
export async function textOf(file: File): Promise<string | undefined> {
  const bytes = file.size > MOST_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
  // To a browser, "euc-kr" means all of CP949.
  if (bytes) return decodeFile(new Uint8Array(bytes), (legacy) => new TextDecoder("euc-kr").decode(legacy));
  notify(file.size > MOST_FILE_BYTES ? t.value.fileTooLarge(file.name) : t.value.fileUnreadable(file.name));
  return undefined;
}

export async function takeFile(...files: File[]): Promise<void> {
  const byFile: Found[][] = [];
  for (const file of files) {
    const text = await textOf(file);
    if (text !== undefined) byFile.push(takeText(text, file.name));
  }
  const found = byFile.flat();
  if (found.length > 0) offer(found);
}

function takeTransfer(event: Event, data: DataTransfer | null, preferText: boolean): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  // Cells copied from a spreadsheet come as text and as a picture too.
  const asText = preferText || files.length === 0;
  if (asText && isTyping(event.target)) return;
  event.preventDefault();
  if (text && asText) {
    const found = takeText(text);
    if (found.length > 0) offer(found);
  } else {
    takeFile(...files);
  }
}

export function watchIncoming(): void {
  addEventListener("paste", (event) => takeTransfer(event, event.clipboardData, true));
  addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer, false));
  addEventListener("dragover", (event) => event.preventDefault());
}
