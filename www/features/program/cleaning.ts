// Takes the debris out of what is pasted, dropped or opened in an editor, as a step of its own that can be undone.
import { invertedEffects, isolateHistory, undo } from "@codemirror/commands";
import { type Extension, StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { effect } from "@preact/signals";
import { languageUnderDebris, tidySource } from "../../../js/runtimes/debris.ts";
import type { Debris } from "../../../js/runtimes/debris-notes.ts";
import { leadsToCode } from "../../../js/runtimes/debris-syntax.ts";
import type { Language } from "../../../js/runtimes/runtime.ts";
import { isTyping } from "../../ui/keys.ts";
import type { Page } from "../../ui/page.ts";
import { Arriving } from "./arriving.ts";
import { words } from "./cleaning-words.ts";
import { sourceOrTell } from "./notebook.ts";

const CLEANING = StateEffect.define<null>();

/** Also true of its undo and redo. */
export const isCleaning = ({ effects }: Transaction): boolean => effects.some((each) => each.is(CLEANING));

const isPaste = (change: Transaction): boolean => change.isUserEvent("input.paste") || change.isUserEvent("input.drop");

class Cleaner {
  readonly #stopWatching: () => void;
  #withdraw = (): void => {};

  constructor(
    private readonly page: Page,
    private readonly view: EditorView,
    private readonly language: () => Language,
  ) {
    // An editor takes no change while it is being made or updated.
    this.#stopWatching = effect(() => {
      if (page.own(Arriving).program.value) queueMicrotask(() => this.#cleanArrival());
    });
  }

  update({ docChanged, transactions, changes, state }: ViewUpdate): void {
    if (!docChanged) return;
    this.#withdraw();
    const ranges: [number, number][] = [];
    changes.iterChangedRanges((_from, _to, start, end) => ranges.push([start, end]));
    const pasted = transactions.some(isPaste) && ranges[0];
    queueMicrotask(() => {
      if (this.view.state.doc !== state.doc) return;
      if (pasted) this.#cleanPaste(...pasted);
      else this.#cleanArrival();
    });
  }

  destroy(): void {
    this.#stopWatching();
    this.#withdraw();
  }

  #cleanArrival(): void {
    const [{ program }, { doc }] = [this.page.own(Arriving), this.view.state];
    if (program.value?.source !== doc.toString()) return;
    const { language } = program.value;
    program.value = undefined;
    this.#clean(0, doc.length, language, false);
  }

  #cleanPaste(from: number, to: number): void {
    const { doc } = this.view.state;
    const [before, after, usual] = [doc.sliceString(0, from), doc.sliceString(to), this.language()];
    if ((before + after).trim() === "") this.#clean(0, doc.length, languageUnderDebris(doc.toString()) ?? usual, false);
    else if (leadsToCode(before, usual)) this.#clean(from, to, usual, true);
  }

  #clean(from: number, to: number, language: Language, isFragment: boolean): void {
    const { code, removed } = tidySource(this.view.state.sliceDoc(from, to), { language, isFragment });
    if (removed.length === 0) return;
    this.view.dispatch({
      changes: { from, to, insert: code },
      effects: CLEANING.of(null),
      annotations: isolateHistory.of("full"),
    });
    this.#offerUndo(removed);
  }

  /** The offer stands until the text changes. */
  #offerUndo(removed: Debris[]): void {
    const { page, view } = this;
    const action = { name: () => page.say(words).undo, run: () => undo(view) };
    const text = (): string => page.say(words).cleaned(removed.map((kind) => page.say(words).debris[kind]));
    const [notice, keys] = [{ text, action }, new AbortController()];
    page.notices.add(notice);
    // After a paste on the page the editor has no focus, yet Ctrl+Z means this until something else is done.
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Control" || event.key === "Meta") return;
      keys.abort();
      const isZ = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "z" : event.code === "KeyZ";
      if (!isZ || !(event.ctrlKey || event.metaKey) || isTyping(event.target)) return;
      event.preventDefault();
      event.stopPropagation();
      undo(view);
    };
    addEventListener("keydown", onKey, { capture: true, signal: keys.signal });
    addEventListener("pointerdown", () => keys.abort(), { capture: true, signal: keys.signal });
    this.#withdraw = () => {
      keys.abort();
      page.notices.dismiss(notice);
    };
  }
}

/** `language` gives that of the program in the editor. */
export const cleaning = (page: Page, language: () => Language): Extension => [
  ViewPlugin.define((view) => new Cleaner(page, view, language)),
  invertedEffects.of((change) => (isCleaning(change) ? [CLEANING.of(null)] : [])),
  // A notebook that cannot be read leaves the selection as it is.
  EditorView.clipboardInputFilter.of(
    (text, state) => sourceOrTell(page, text) ?? state.sliceDoc(state.selection.main.from, state.selection.main.to),
  ),
];
