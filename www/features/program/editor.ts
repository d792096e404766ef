// The learner's editor. It outlives its tab, so that undo, breakpoints and the place in the text do too.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { type ChangeSet, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { computed, effect, signal } from "@preact/signals";
import { isNotebook, visible } from "../../../js/runtimes/debris-signs.ts";
import type { Page } from "../../ui/page.ts";
import { highlightAs, IN_PAGE, sourceEditor, sourceState } from "../../ui/source/editor.ts";
import { MARKS } from "../code/line-marks.ts";
import { Bench } from "./bench.ts";
import { breakpointLines, breakpoints } from "./breakpoints.ts";
import { cleaning, isCleaning } from "./cleaning.ts";
import { shownAs } from "./languages.ts";
import { seemsJavaRun } from "./setting.ts";
import { words } from "./words.ts";

/** Whether a change takes out most of the old text, and whether it brings most of the new. */
function extentOf(changes: ChangeSet): { removesMost: boolean; bringsMost: boolean } {
  let [removed, brought] = [0, 0];
  changes.iterChangedRanges((from, to, start, end) => {
    removed += to - from;
    brought += end - start;
  });
  return { removesMost: removed > changes.length / 2, bringsMost: brought > changes.newLength / 2 };
}

export class Editor {
  readonly breakpoints = signal<readonly number[]>([]);
  readonly #bench: Bench;
  #view: EditorView | undefined;
  #scroll = 0;

  constructor(private readonly page: Page) {
    this.#bench = page.own(Bench);
  }

  /** Gives the view, and a way to take it out of `parent` again. */
  showIn(parent: HTMLElement): [EditorView, () => void] {
    const view = this.#view ?? this.#create(parent);
    parent.append(view.dom);
    view.scrollDOM.scrollTop = this.#scroll;
    view.requestMeasure();
    const remove = (): void => {
      this.#scroll = view.scrollDOM.scrollTop;
      view.dom.remove();
    };
    return [view, remove];
  }

  #create(parent: HTMLElement): EditorView {
    const { program } = this.#bench;
    const view = sourceEditor(parent, sourceState(program.peek()?.source ?? "", this.#extensions()));
    this.#view = view;
    view.contentDOM.dataset.testid = "program";
    effect(() => {
      const insert = program.value?.source ?? "";
      if (insert === view.state.doc.toString()) return;
      this.#scroll = 0;
      view.scrollDOM.scrollTop = 0;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: Transaction.remote.of(true),
      });
    });
    const language = computed(() => shownAs(program.value?.language ?? "python"));
    effect(() => highlightAs(view, language.value));
    effect(() => {
      const { editor, editorKeys } = this.page.say(words);
      view.contentDOM.setAttribute("aria-label", editor);
      view.contentDOM.setAttribute("aria-description", editorKeys);
    });
    return view;
  }

  #extensions(): Extension {
    const check = (): boolean => Boolean(this.#bench.check());
    return [
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      breakpoints,
      cleaning(this.page, () => this.#bench.program.peek()?.language ?? "python"),
      EditorState.changeFilter.of(({ docChanged, newDoc }) => !docChanged || !this.#bench.refusesLength(newDoc.length)),
      IN_PAGE,
      MARKS,
      keymap.of([{ key: "Mod-Enter", run: check }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of((update) => this.#changed(update)),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) => this.#pasted(clipboardData?.getData("text/plain") ?? ""),
      }),
    ];
  }

  #changed({ state, docChanged, changes, transactions }: ViewUpdate): void {
    const lines = breakpointLines(state);
    if (lines.join() !== this.breakpoints.peek().join()) this.breakpoints.value = lines;
    if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
    const [source, { removesMost, bringsMost }] = [state.doc.toString(), extentOf(changes)];
    if (transactions.some(isCleaning)) this.#bench.write(source, false);
    else if (bringsMost && seemsJavaRun(source)) this.#bench.take(source);
    else if (bringsMost && this.#isProgram(source)) this.#bench.takeAsItStands(source);
    else this.#bench.write(source, removesMost);
  }

  /** A whole program takes the place of a starter, and a Java run is no text to insert, wherever the cursor is. */
  #pasted(text: string): boolean {
    const isWhole = (): boolean => isNotebook(text) || (text.trim().includes("\n") && this.#isProgram(text));
    const replaces = seemsJavaRun(text) || (this.#bench.manuscript.value?.isBlank() && isWhole());
    if (replaces) this.#bench.take(text);
    return Boolean(replaces);
  }

  #isProgram(text: string): boolean {
    const { engine, kind } = this.page.workspace;
    const found = engine.attempt((wasm) => wasm.identify(visible(text), kind.value));
    return typeof found === "object" && !("link" in found) && Boolean(found.program);
  }
}
