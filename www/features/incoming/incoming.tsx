// The one way in, for whatever is pasted, dropped, typed or opened: a puzzle, several, a link, a program or a document.
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import { isNotebook, visible } from "../../../js/runtimes/debris-signs.ts";
import { nextTurn } from "../../engine/turn.ts";
import { fromLink } from "../../model/link.ts";
import { type Arrival, formatOf } from "../../ui/documents.ts";
import { readText } from "../../ui/file-text.ts";
import { isTyping } from "../../ui/keys.ts";
import { lazy, loadEngine, tellNotLoaded } from "../../ui/lazy.tsx";
import type { DocumentPart, Page } from "../../ui/page.ts";
import { gradeFiles } from "../grade/index.ts";
import { takeProgram } from "../program/index.ts";
import { isSourceFile, seemsJavaRun } from "../program/setting.ts";
import { takeShelfFile } from "../shelf/notices.ts";
import { adoptFound, type Found, isLong, readAs } from "./found.ts";
import { words } from "./words.ts";

const BYTES_TO_TELL = 4096;

const Picker = lazy(async () => (await import("./picker.tsx")).Picker);

/** Opens one puzzle at once, and offers a choice among several. */
export function offer(page: Page, found: readonly Found[]): void {
  const [first, second] = found;
  if (!first) return;
  page.dialog.value = second && (() => <Picker choices={found} />);
  if (!second) adoptFound(page.workspace, first);
}

/** A source file may be no more than a puzzle written as a literal. */
function holdsPuzzle({ workspace }: Page, kind: Kind | undefined, text: string): boolean {
  try {
    return readAs(workspace, kind ?? workspace.kind.value, text).length > 0;
  } catch {
    return false;
  }
}

/** A program's test case is seldom what was meant, so it is only offered. */
function offerPuzzlesIn(page: Page, kind: Kind, text: string): void {
  const action = { name: () => page.say(words).openPuzzle, run: () => offer(page, readAs(page.workspace, kind, text)) };
  page.notices.add({ text: () => page.say(words).holdsPuzzle, action });
}

/** A program may cite a lesson's link in a comment. */
const partFor = ({ parts }: Page, { text, name }: Arrival): DocumentPart | undefined =>
  (name && isSourceFile(name)) || isNotebook(text) ? undefined : parts.documents?.find((part) => part.claims(text));

/** Mail and chat put a link in the query of an address of their own, and sometimes that in another. */
function unwrapped(text: string): string {
  if (formatOf(text)) return text;
  return text.replace(/[?&]\w+=((?:https?|file)[:%][^&\s=#]*%(?:25)*23[^&\s]*)[^\s#]*/gi, (_, link: string) =>
    unwrapped(` ${link.replace(/%[0-7][\da-f]/gi, decodeURIComponent)} `),
  );
}

type Sort = "link" | "program" | "puzzles";

/**
 * Opens a link, a document or a program, or imports a shelf. Puzzles are returned, since other files may bring more.
 * `hasRoom` is asked before anything takes the screen.
 */
export async function take(page: Page, text: string, name?: string, hasRoom = (_: Sort) => true): Promise<Found[]> {
  const { workspace } = page;
  // A long text is told apart, read and opened, each in a task of its own.
  if (isLong(text)) await nextTurn();
  const arrival = { text: unwrapped(text), name };
  const part = partFor(page, arrival);
  if (part) {
    part.open(page, [arrival]);
    return [];
  }
  if (seemsJavaRun(text) || isNotebook(text, name)) {
    if (hasRoom("program")) takeProgram(page, text, name);
    return [];
  }
  // A blog's no-break spaces would hide a program's signs. Every program has a call.
  const plain = text.includes("(") ? visible(arrival.text) : arrival.text;
  const incoming = workspace.engine.call((wasm) => wasm.identify(plain, workspace.kind.value));
  if (isLong(text)) await nextTurn();
  if (incoming === "shelf") {
    await takeShelfFile(page, text, name);
  } else if ("link" in incoming) {
    const view = fromLink(workspace.engine, incoming.link);
    if (!hasRoom("link")) return [];
    page.closeDialog();
    workspace.open(view);
  } else if (incoming.program || (name && isSourceFile(name) && !holdsPuzzle(page, incoming.puzzles, text))) {
    if (!hasRoom("program")) return [];
    takeProgram(page, text, name);
    if (incoming.program && incoming.puzzles) offerPuzzlesIn(page, incoming.puzzles, text);
  } else {
    const found = readAs(workspace, incoming.puzzles ?? workspace.kind.value, text, name);
    if (isLong(text)) await workspace.engine.warmUp().then(nextTurn);
    if (hasRoom("puzzles")) return found;
  }
  return [];
}

async function takeOrTell(page: Page, text: string): Promise<void> {
  try {
    offer(page, await take(page, text));
  } catch (error) {
    page.notifyError(error);
  }
}

/** Several source files, or a folder with any, are a class's programs, unless a document such as a hand-in is with them. */
async function arePrograms(page: Page, files: readonly File[]): Promise<boolean> {
  const [first, second] = files.filter(({ name }) => isSourceFile(name));
  if (!second && !first?.name.includes("/")) return false;
  for (const file of files) {
    const text = await file
      .slice(0, BYTES_TO_TELL)
      .text()
      .catch(() => "");
    if (partFor(page, { text, name: file.name })) return false;
  }
  return true;
}

/** Gives all the files to whatever takes a whole drop, if anything does. One that has no text comes as an empty one. */
function takenWhole(page: Page, read: readonly { text?: string; name: string }[]): boolean {
  const [first, ...rest] = read.map(({ text = "", name }) => ({ text, name }));
  if (!first) return false;
  const part = [first, ...rest].map((each) => partFor(page, each)).find((each) => each?.takesWholeDrop);
  if (page.taker.value) page.taker.value([first, ...rest]);
  else part?.open(page, [first, ...rest]);
  return Boolean(page.taker.value ?? part);
}

interface Unopened {
  name: string;
  why(page: Page): string;
}

/** One notice names them all, since only a few notices show at a time. */
function tellUnopened(page: Page, [first, ...rest]: readonly Unopened[], hasCompany: boolean): void {
  if (!first) return;
  const others = rest.map(({ name }) => name);
  const text = (): string => first.why(page) + (rest[0] ? ` ${page.say(words).alsoUnopened(others)}` : "");
  // What came with them may change the board, or cover it, and the notice must outlast that.
  if (hasCompany) (page.cover.value?.page ?? page).notices.add({ text });
  else page.notify(text);
}

/** What would have been opened only to be covered by another file. */
function offerLater(page: Page, files: readonly File[]): void {
  if (files.length === 0) return;
  const run = (): void => {
    page.cover.value = undefined;
    takeFiles(page, files);
  };
  const action = { name: () => page.say(words).openNow, run };
  page.notices.add({ text: () => page.say(words).waiting(files.map(({ name }) => name)), action });
}

export async function takeFiles(page: Page, files: readonly File[]): Promise<void> {
  if (!page.taker.value && (await arePrograms(page, files))) return gradeFiles(page, files);
  const wasm = await loadEngine(page);
  if (!wasm) return;
  const read = await Promise.all(
    files.map(async (file) => ({ ...(await readText(wasm, file)), name: file.name, file })),
  );
  if (takenWhole(page, read)) return;
  const found: Found[] = [];
  const arrivals = read.map(({ text = "", name }) => ({ text: unwrapped(text), name }));
  const parts = arrivals.map((arrival) => partFor(page, arrival));
  const chosen = page.parts.documents?.find((part) => parts.includes(part));
  const [shown, waiting] = [new Set<Sort>(), [] as File[]];
  const [unopened, toldBefore] = [[] as Unopened[], page.notices.shown.value];
  for (const [at, { text, name, why, file }] of read.entries()) {
    if (why) unopened.push({ name, why });
    if (text === undefined) continue;
    // A document or a link takes the whole screen. One program shares it with puzzles.
    const hasRoom = (sort: Sort): boolean => {
      const isTaken = sort === "link" ? shown.size > 0 : sort === "program" && shown.has(sort);
      const fits = !chosen && !shown.has("link") && !isTaken;
      if (fits) shown.add(sort);
      else waiting.push(file);
      return fits;
    };
    try {
      if (!parts[at]) for (const each of await take(page, text, name, hasRoom)) found.push(each);
      else if (parts[at] !== chosen) waiting.push(file);
    } catch (error) {
      unopened.push({ name, why: () => `${name}: ${page.describe(error)}` });
    }
  }
  offer(page, found);
  const [first, ...rest] = arrivals.filter((_, at) => parts[at] === chosen);
  if (first) await chosen?.open(page, [first, ...rest]);
  offerLater(page, waiting);
  // A homework covers the page, and with it what has been said of the other files.
  for (const notice of page.notices.shown.value)
    if (!toldBefore.includes(notice)) page.cover.value?.page.notices.add(notice);
  tellUnopened(page, unopened, files.length > 1);
}

/** A folder that gives nothing, as it does to a page opened from disk, is reported as the file that it seems to be. */
async function takeFolders(page: Page, entries: FileSystemEntry[], asFiles: File[]): Promise<void> {
  const inside = await (await import("../../ui/folders.ts").catch(() => tellNotLoaded(page)))?.filesIn(entries);
  if (inside) takeFiles(page, inside.length > 0 ? inside : asFiles);
}

function takeTransfer(page: Page, event: Event, data: DataTransfer | null, preferText: boolean): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  // Cells copied from a spreadsheet come as text and as a picture too.
  const asText = text && (preferText || files.length === 0);
  if (asText && (event.defaultPrevented || isTyping(event.target))) return;
  event.preventDefault();
  const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (asText && page.taker.value) page.taker.value([{ text: unwrapped(text) }]);
  else if (asText) takeOrTell(page, text);
  else if (entries.some(({ isDirectory }) => isDirectory)) takeFolders(page, entries, files);
  else takeFiles(page, files);
}

export function watchIncoming(page: Page): void {
  addEventListener("paste", (event) => takeTransfer(page, event, event.clipboardData, true));
  addEventListener("drop", (event) => takeTransfer(page, event, event.dataTransfer, false));
  addEventListener("dragover", (event) => event.preventDefault());
}
