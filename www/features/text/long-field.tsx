// CodeMirror lays out only the lines that are in sight.
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { type ChangeSpec, Compartment, Transaction } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IN_PAGE, sourceEditor, sourceState } from "../../ui/source/editor.ts";
import { MARKS, setMarks } from "../code/line-marks.ts";
import { ERROR_ID, type FieldProps, type LongPaste } from "./field.ts";

const UNDO = new Compartment();

/** Leaves both ends alone, so that the view stays where it is when a cell is painted. */
function changeBetween(old: string, text: string): ChangeSpec {
  const shorter = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + kept < shorter && old[old.length - 1 - kept] === text[text.length - 1 - kept]) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** It takes over from the short box, with its `paste` still to be made, or at the `caret` where the user was typing. */
export function LongField(props: FieldProps & { paste?: LongPaste; caret?: number }): JSX.Element {
  const { text, label, isInvalid, badLine, paste, caret, onBlur } = props;
  const [box, editor, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null), useRef(props)];
  latest.current = props;

  useLayoutEffect(() => {
    const changed = ({ view, docChanged, transactions }: ViewUpdate): void => {
      if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
      latest.current.onEdit({
        read: () => [view.state.doc.toString(), view.state.selection.main.head],
        pasted: transactions.some((each) => each.isUserEvent("input.paste")),
      });
    };
    const state = sourceState(paste?.before ?? text ?? "", [
      UNDO.of(history()),
      MARKS,
      keymap.of([...standardKeymap, ...historyKeymap]),
      EditorView.updateListener.of(changed),
      IN_PAGE,
      EditorView.contentAttributes.of({ "aria-describedby": ERROR_ID }),
    ]);
    const view = sourceEditor(box.current as HTMLDivElement, state);
    editor.current = view;
    if (paste) {
      const { from, to } = paste;
      const insert = state.toText(paste.insert);
      const selection = { anchor: from + insert.length };
      view.dispatch({ changes: { from, to, insert }, selection, userEvent: "input.paste", scrollIntoView: true });
      view.focus();
    } else if (caret !== undefined && document.activeElement === document.body) {
      view.dispatch({ selection: { anchor: Math.min(caret, state.doc.length) }, scrollIntoView: true });
      view.focus();
    }
    return () => view.destroy();
  }, []);

  // At every render: the same text may be due again, as after a shelf file was pasted over it.
  useLayoutEffect(() => {
    const view = editor.current;
    const old = view?.state.doc.toString() ?? "";
    if (!view || text === undefined || text === old) return;
    // The box's own undo starts afresh: its steps were made for another text.
    const annotations = Transaction.remote.of(true);
    view.dispatch({ changes: changeBetween(old, text), annotations, effects: UNDO.reconfigure([]) });
    view.dispatch({ effects: UNDO.reconfigure(history()) });
  });

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    view.contentDOM.setAttribute("aria-label", label);
    view.contentDOM.setAttribute("aria-invalid", String(isInvalid));
    const exists = badLine !== undefined && badLine <= view.state.doc.lines;
    view.dispatch({ effects: setMarks.of(exists ? [{ line: badLine, kind: "fault" }] : []) });
  }, [text, label, isInvalid, badLine]);

  return <div ref={box} class="text-box" onFocusOut={onBlur} />;
}
