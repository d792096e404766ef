import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { START } from "../../model/position.ts";
import { usePage } from "../../ui/page.ts";
import { type LineMark, setMarks } from "../code/line-marks.ts";
import { useCode } from "../code/program.ts";
import { variablesAt } from "../code/variables.ts";
import { Bench } from "./bench.ts";
import type { Checked } from "./checker.ts";
import { Editor } from "./editor.ts";
import { linesAfterEdit } from "./lines.ts";
import { words } from "./words.ts";

const LONGEST_NOTE = 120;
/** The pixels of text that stay in sight above and below the lit line. */
const SIGHT_MARGIN = 60;

/** One mark for each line that the check blames. */
function faultsOf({ prepared, judged }: Checked, findingNote: string): LineMark[] {
  const finding = judged.report.finding;
  const note = finding?.kind === "exception" ? `${finding.name}: ${finding.message}` : findingNote;
  const blamed = [
    ...prepared.errors,
    ...(finding && finding.kind !== "unknown" ? [{ line: finding.line, message: note }] : []),
    ...judged.report.notes.map(({ line }) => ({ line, message: findingNote })),
  ];
  return blamed.flatMap(({ line, message }, at): LineMark[] =>
    line && blamed.findIndex((each) => each.line === line) === at
      ? [{ line, kind: "fault", note: message.slice(0, LONGEST_NOTE) }]
      : [],
  );
}

export function SourceTab(): JSX.Element {
  const page = usePage();
  const [bench, editor, t] = [page.own(Bench), page.own(Editor), page.say(words)];
  const [box, view] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null)];
  const [checked, source] = [bench.checker.checked.value, bench.program.value?.source ?? ""];
  const [code, listing] = [useCode(1), page.listing.value];
  const lineNow = useMemo(() => linesAfterEdit(checked?.source ?? source, source), [checked, source]);
  const faults = useMemo(() => (checked ? faultsOf(checked, t.findingHere) : []), [checked, t]);

  useLayoutEffect(() => {
    if (!box.current) return;
    const [shown, remove] = editor.showIn(box.current);
    view.current = shown;
    return remove;
  }, []);

  useLayoutEffect(() => {
    const lit: LineMark[] = code ? [{ line: code.line, kind: "lit" }] : [];
    const marks = [...faults, ...lit].flatMap((mark) => {
      const line = lineNow(mark.line);
      return line && line <= (view.current?.state.doc.lines ?? 0) ? [{ ...mark, line }] : [];
    });
    view.current?.dispatch({ effects: setMarks.of(marks) });
  }, [faults, code, lineNow]);

  // The text follows the run, and never the typing. Before the first step it shows the fault.
  const isAtStart = !code || String(page.workspace.board.frame.value?.position) === START;
  useLayoutEffect(() => {
    const [doc, line] = [view.current?.state.doc, lineNow((isAtStart && faults[0]?.line) || (code?.line ?? 0))];
    if (!doc || !line || line > doc.lines) return;
    const show = (): void => {
      const yMargin = Math.min((box.current?.clientHeight ?? 0) / 4, SIGHT_MARGIN);
      view.current?.dispatch({ effects: EditorView.scrollIntoView(doc.line(line).from, { yMargin }) });
    };
    show();
    // A verdict that unfolds takes its room from the text.
    const resized = new ResizeObserver(() => view.current?.state.doc === doc && !view.current.hasFocus && show());
    if (box.current) resized.observe(box.current);
    return () => resized.disconnect();
  }, [checked, code]);

  // The variables stand apart: under the lit line, they would move the text as it is typed.
  return (
    <div class={`listing own-source ${bench.isStale.value ? "is-stale" : ""}`}>
      <div ref={box} class="grow" />
      {code && listing && (
        <p class="at-line" data-testid="variables">
          <span class="muted">{t.onLine(code.line)} </span>
          {variablesAt(code, listing).map(({ name, value }) => (
            <span key={name}>
              {name} = <b>{value}</b>{" "}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
