import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../js/lib/wasm/stepladder.js";
import { usePage } from "../../ui/page.ts";
import { highlightAs, sourceEditor, sourceState } from "../../ui/source/editor.ts";
import { type LineMark, lineMarks, setMarks } from "./line-marks.ts";

interface Props {
  source: string;
  language: Language;
  label: string;
  marks: LineMark[];
  /** The line that is kept in sight. */
  inSight: number | undefined;
  onLine(line: number): void;
}

/** A listing that comes back, after another tab or an activity, is parsed and coloured already. */
class LastListing {
  key?: string;
  state?: EditorState;
}

const listingState = (source: string, label: string): EditorState =>
  sourceState(source.trimEnd(), [
    lineMarks,
    EditorState.readOnly.of(true),
    EditorView.editable.of(false),
    EditorView.contentAttributes.of({ "aria-label": label }),
  ]);

export function ListingView({ source, language, label, marks, inSight, onLine }: Props): JSX.Element {
  const [box, editor] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null)];
  const last = usePage().own(LastListing);

  useLayoutEffect(() => {
    if (!box.current) return;
    const key = [language, label, source].join("\n");
    const view = sourceEditor(box.current, (last.key === key && last.state) || listingState(source, label));
    view.scrollDOM.dataset.testid = "code";
    // It scrolls, so the keyboard must reach it.
    Object.assign(view.scrollDOM, { tabIndex: 0, role: "region", ariaLabel: label });
    editor.current = view;
    const callOff = highlightAs(view, language);
    return () => {
      callOff();
      [last.key, last.state] = [key, view.state];
      view.destroy();
    };
  }, [source, language, label]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { doc } = view.state;
    const exists = (line = 0): boolean => line >= 1 && line <= doc.lines;
    const sight = inSight && exists(inSight) ? [EditorView.scrollIntoView(doc.line(inSight).from)] : [];
    view.dispatch({ effects: [setMarks.of(marks.filter(({ line }) => exists(line))), ...sight] });
    // Asking for a height makes it measure now. A frame of lines where it guessed would count against the host's page.
    if (view.dom.closest(".player")) view.lineBlockAtHeight(0);

    const clicked = ({ clientY, target }: MouseEvent): void => {
      // A drag that selects some text ends in a click too.
      if (!(target as Element).closest(".cm-line, .cm-gutterElement") || getSelection()?.toString()) return;
      onLine(doc.lineAt(view.lineBlockAtHeight(clientY - view.documentTop).from).number);
    };
    const resizes = new ResizeObserver(() => view.dispatch({ effects: sight }));
    resizes.observe(view.dom);
    view.dom.addEventListener("click", clicked);
    return () => {
      resizes.disconnect();
      view.dom.removeEventListener("click", clicked);
    };
  }, [source, language, label, marks, inSight]);

  return <div ref={box} class="listing" />;
}
