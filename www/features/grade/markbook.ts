// The files that were dropped, and their grades so far. It outlives its dialog, which closes while a row is open.
import { batch, signal } from "@preact/signals";
import type { Kind } from "../../../js/lib/wasm/stepladder.js";
import type { Download } from "../../../js/runtimes/browser/store.ts";
import { byName, type Grade, isSetback } from "../../../js/runtimes/grade.ts";
import { mostBytesOf } from "../../../js/runtimes/notebook.ts";
import type { Language } from "../../../js/runtimes/runtime.ts";
import { isClutter, languageOfFile, MOST_CHARACTERS } from "../../../js/runtimes/source.ts";
import type { Page } from "../../ui/page.ts";
import { gradeSources } from "../program/grading.ts";
import { sourceOrTell } from "../program/notebook.ts";
import { likeliestKind, loadPuzzles } from "../program/puzzles.ts";

export interface Row {
  name: string;
  language: Language;
  source?: string;
  grade?: Grade;
}

async function sourceOf(page: Page, file: File): Promise<string | undefined> {
  const buffer = file.size > mostBytesOf(file.name) ? undefined : await file.arrayBuffer().catch(() => undefined);
  const { wasm } = await page.workspace.engine.full();
  const source = buffer && sourceOrTell(page, wasm.decodeFile(new Uint8Array(buffer)), file.name);
  return source && source.length > MOST_CHARACTERS ? undefined : source;
}

/** The folder that holds them all says nothing about any of them. */
function namesOf(files: readonly File[]): string[] {
  const paths = files.map((file) => (file.webkitRelativePath || file.name).normalize("NFC"));
  const folder = /^[^/]*\//.exec(paths[0] ?? "")?.[0] ?? "";
  return paths.every((path) => path.startsWith(folder)) ? paths.map((path) => path.slice(folder.length)) : paths;
}

export const isMarked = ({ grade }: Row): boolean => grade !== undefined && !isSetback(grade);

export class Markbook {
  readonly rows = signal<readonly Row[]>([]);
  /** Files in no language that can be run. */
  readonly others = signal<readonly string[]>([]);
  readonly kind = signal<Kind | undefined>(undefined);
  /** The row that is being marked. */
  readonly working = signal<{ row?: Row; download?: Download } | undefined>(undefined);
  /** The row that was last opened, where the keyboard comes back to. */
  opened: number | undefined;
  #control = new AbortController();

  constructor(private readonly page: Page) {}

  async take(files: readonly File[]): Promise<void> {
    const puzzles = await loadPuzzles(this.page);
    if (!puzzles) return;
    const [rows, others, names]: [Row[], string[], string[]] = [[], [], namesOf(files)];
    for (const [at, file] of files.entries()) {
      const name = names[at] ?? file.name;
      if (name.split("/").some(isClutter)) continue;
      const language = languageOfFile(name);
      if (language) rows.push({ name, language, source: await sourceOf(this.page, file) });
      else others.push(name);
    }
    const sources = rows.flatMap(({ source }) => source ?? []);
    batch(() => {
      this.opened = undefined;
      this.rows.value = rows.sort(byName);
      this.others.value = others;
      this.markFor(likeliestKind(puzzles, sources, this.page.workspace.kind.value));
    });
  }

  markFor(kind: Kind): void {
    batch(() => {
      this.kind.value = kind;
      this.rows.value = this.rows.value.map((row) => ({ ...row, grade: undefined }));
      this.goOn();
    });
  }

  /** Marks the rows that have no grade, or that a setback kept from being run. */
  readonly goOn = async (): Promise<void> => {
    this.cancel();
    this.#control = new AbortController();
    const [{ signal }, kind] = [this.#control, this.kind.value];
    this.rows.value = this.rows.value.map((row) => (isMarked(row) ? row : { ...row, grade: undefined }));
    const waiting = this.rows.value.filter(({ grade }) => !grade);
    if (!kind) return;
    const sources = waiting.map((row) => ({ ...row, kind }));
    try {
      await gradeSources(this.page.workspace.engine, sources, {
        signal,
        onProgress: ({ at }) => this.#show(signal, waiting[at]),
        onDownload: (download) => this.#show(signal, this.working.peek()?.row, download),
        onGrade: (grade, at) => {
          this.rows.value = this.rows.value.map((row) => (row === waiting[at] ? { ...row, grade } : row));
        },
      });
    } catch (error) {
      if (!signal.aborted) this.page.notifyError(error);
    }
    if (!signal.aborted) this.working.value = undefined;
  };

  #show({ aborted }: AbortSignal, row: Row | undefined, download?: Download): void {
    const now = this.working.peek();
    if (aborted || (now && now.row === row && !now.download && !download)) return;
    this.working.value = { row, download: download && download.done < download.total ? download : undefined };
  }

  readonly cancel = (): void => {
    this.#control.abort();
    this.working.value = undefined;
  };
}
