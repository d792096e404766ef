// CodeMirror as this page sets it up, to show a program or to edit one.
import { type Language as Grammar, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "../../../js/lib/wasm/stepladder.js";
import { nextTurn } from "../../engine/turn.ts";
import "./source.css";

const GRAMMARS: Record<Language, () => Promise<Grammar>> = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  cpp: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
};

/** Classes, so that the page's own theme gives the colours. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction, tags.standard(tags.typeName)], class: "keyword" },
  { tag: [tags.literal, tags.null], class: "literal" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "defined" },
]);

/** What an editor needs to get on with the rest of the page. */
export const IN_PAGE: Extension = [
  // It scrolls, and checkers of accessibility do not know that editable text takes the focus.
  EditorView.contentAttributes.of({ tabindex: "0" }),
  // The page opens a dropped file, wherever it lands.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
];

const GRAMMAR = new Compartment();

/**
 * The page's policy refuses the `<style>` that CodeMirror would add to a document's head. Given a root with no head,
 * it adopts a style sheet instead.
 */
function headless(document: Document): Document {
  const root = {
    ownerDocument: document,
    getSelection: () => document.getSelection(),
    get activeElement(): Element | null {
      return document.activeElement;
    },
    get adoptedStyleSheets(): CSSStyleSheet[] {
      return document.adoptedStyleSheets;
    },
    set adoptedStyleSheets(sheets: CSSStyleSheet[]) {
      document.adoptedStyleSheets = sheets;
    },
  };
  return root as unknown as Document;
}

/** A text with line numbers. */
export function sourceState(text: string, extensions: Extension): EditorState {
  const basics = [
    lineNumbers(),
    syntaxHighlighting(COLOURS),
    GRAMMAR.of([]),
    EditorView.editorAttributes.of({ class: "source" }),
  ];
  return EditorState.create({ doc: text, extensions: [extensions, basics] });
}

/** It fills `parent`. The caller destroys it. */
export function sourceEditor(parent: HTMLElement, state: EditorState): EditorView {
  const root = parent.getRootNode();
  return new EditorView({
    parent,
    root: root instanceof Document && root.adoptedStyleSheets ? headless(root) : undefined,
    state,
  });
}

/** Colours the text in a task of its own, once its grammar has been fetched. Returns a way to call that off. */
export function highlightAs(view: EditorView, language: Language): () => void {
  let wanted = true;
  Promise.all([GRAMMARS[language](), nextTurn()]).then(
    ([grammar]) =>
      wanted && GRAMMAR.get(view.state) !== grammar && view.dispatch({ effects: GRAMMAR.reconfigure(grammar) }),
    // Plain text is still the program.
    () => {},
  );
  return () => {
    wanted = false;
  };
}
