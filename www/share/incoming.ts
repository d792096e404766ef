// Whatever is pasted, dropped or opened: a puzzle, several, a link or a shelf.
import { signal } from "@preact/signals";
import { decodeFile, MOST_FILE_BYTES } from "../../lib/decode.ts";
import { detect, type Kind, read } from "../../lib/wasm/stepladder.js";
import { engine } from "../engine/engine.ts";
import { t } from "../messages/panel.ts";
import { type Doc, fromLink } from "../state/doc.ts";
import { notify, notifyError } from "../state/notices.ts";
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
  return readAs(
    engine(() => detect(text, stage.doc.value.kind)),
    text,
    name,
  );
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

function takeText(text: string, name?: string): void {
  try {
    const link = LINK.exec(text)?.[1];
    if (link) {
      const { doc, position } = fromLink(link);
      open(doc, position);
    } else if (isShelfFile(text)) {
      importShelf(text);
    } else {
      offer(readAny(text, name));
    }
  } catch (error) {
    notifyError(error);
  }
}

/** A file's text. A file that cannot be read gives a notice. */
export async function textOf(file: File): Promise<string | undefined> {
  const bytes = file.size > MOST_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
  // To a browser, "euc-kr" means all of CP949.
  if (bytes) return decodeFile(new Uint8Array(bytes), (legacy) => new TextDecoder("euc-kr").decode(legacy));
  notify(file.size > MOST_FILE_BYTES ? t.value.fileTooLarge(file.name) : t.value.fileUnreadable(file.name));
  return undefined;
}

export async function takeFile(file: File): Promise<void> {
  const text = await textOf(file);
  if (text !== undefined) takeText(text, file.name);
}

function takeTransfer(event: Event, data: DataTransfer | null, preferText: boolean): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  if (isTyping(event.target) && (preferText || !file)) return;
  event.preventDefault();
  // Cells copied from a spreadsheet come as text and as a picture too.
  if (text && (preferText || !file)) takeText(text);
  else if (file) takeFile(file);
}

export function watchIncoming(): void {
  addEventListener("paste", (event) => takeTransfer(event, event.clipboardData, true));
  addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer, false));
  addEventListener("dragover", (event) => event.preventDefault());
}
