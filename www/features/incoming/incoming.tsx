// The one way in, for whatever is pasted, dropped, typed or opened: a puzzle, several, a link or a shelf.
import { fromLink } from "../../model/link.ts";
import { textOf } from "../../ui/file-text.ts";
import { isTyping } from "../../ui/keys.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Page } from "../../ui/page.ts";
import { takeShelfFile } from "../shelf/notices.ts";
import { adoptFound, type Found, readAs } from "./found.ts";

const Picker = lazy(async () => (await import("./picker.tsx")).Picker);

/** Opens one puzzle at once, and offers a choice among several. */
export function offer(page: Page, found: readonly Found[]): void {
  const [first, second] = found;
  if (!first) return;
  page.dialog.value = second && (() => <Picker choices={found} />);
  if (!second) adoptFound(page.workspace, first);
}

/** Opens a link or imports a shelf at once. Puzzles are returned, since other files may bring more. */
export function take(page: Page, text: string, name?: string): Found[] {
  const { workspace } = page;
  const incoming = workspace.engine.call((wasm) => wasm.identify(text, workspace.kind.value));
  if (incoming === "shelf") {
    takeShelfFile(page, text);
  } else if ("link" in incoming) {
    const view = fromLink(workspace.engine, incoming.link);
    page.closeDialog();
    workspace.open(view);
  } else {
    return readAs(workspace, incoming.puzzles ?? workspace.kind.value, text, name);
  }
  return [];
}

function takeOrTell(page: Page, text: string, name?: string): Found[] {
  try {
    return take(page, text, name);
  } catch (error) {
    page.notify(() => (name ? `${name}: ${page.describe(error)}` : page.describe(error)));
    return [];
  }
}

export async function takeFiles(page: Page, files: readonly File[]): Promise<void> {
  const found: Found[] = [];
  for (const file of files) {
    const text = await textOf(page, file);
    if (text !== undefined) for (const each of takeOrTell(page, text, file.name)) found.push(each);
  }
  offer(page, found);
}

function takeTransfer(page: Page, event: Event, data: DataTransfer | null, preferText: boolean): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  // Cells copied from a spreadsheet come as text and as a picture too.
  const asText = text && (preferText || files.length === 0);
  if (event.defaultPrevented || (asText && isTyping(event.target))) return;
  event.preventDefault();
  if (asText) offer(page, takeOrTell(page, text));
  else takeFiles(page, files);
}

export function watchIncoming(page: Page): void {
  addEventListener("paste", (event) => takeTransfer(page, event, event.clipboardData, true));
  addEventListener("drop", (event) => takeTransfer(page, event, event.dataTransfer, false));
  addEventListener("dragover", (event) => event.preventDefault());
}
