// What a run adds to its listing in CodeMirror: the lit line with its variables, the stops, and the faulty line.
import { type Extension, type Range, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  GutterMarker,
  gutterLineClass,
  lineNumberWidgetMarker,
  WidgetType,
} from "@codemirror/view";
import { h, render } from "preact";
import type { Variable } from "../../../js/lib/wasm/stepladder.js";
import "./listing.css";

export interface LineMark {
  line: number;
  kind: "lit" | "stop" | "fault";
  /** The line's tooltip. */
  title?: string;
  /** Written after the line. */
  note?: string;
  /** Written under the line. */
  variables?: Variable[];
}

/** The lines kept in sight above and below the one that is shown, where there is room. */
const LINES_AROUND = 2;
/** A note of up to this many letters may lie over the end of its line. */
const BRIEF_NOTE = 16;

class Variables extends WidgetType {
  constructor(readonly variables: Variable[]) {
    super();
  }

  override eq(other: Variables): boolean {
    return JSON.stringify(other.variables) === JSON.stringify(this.variables);
  }

  override toDOM(): HTMLElement {
    const band = Object.assign(document.createElement("div"), { className: "variables" });
    const each = this.variables.map(({ name, value }) => h("span", null, `${name} = `, h("b", null, value), " "));
    render(h("p", null, each), band);
    return band;
  }
}

class NumberClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

function decorations({ line, kind, title, note, variables }: LineMark, doc: Text): Range<Decoration>[] {
  const { from, to } = doc.line(line);
  const attributes = {
    ...(kind === "lit" && { "aria-current": "step" }),
    ...(title && { title }),
    ...(note && { "data-note": note }),
  };
  const under = variables?.length
    ? [Decoration.widget({ widget: new Variables(variables), block: true, side: 1 })]
    : [];
  const classes = note && note.length <= BRIEF_NOTE ? `${kind} briefly` : kind;
  return [Decoration.line({ class: classes, attributes }).range(from), ...under.map((widget) => widget.range(to))];
}

export const setMarks = StateEffect.define<LineMark[]>();

/** The marks alone, for an editor: it must also scroll sideways after its cursor. */
export const MARKS = StateField.define<{ lines: DecorationSet; numbers: RangeSet<GutterMarker> }>({
  create: () => ({ lines: Decoration.none, numbers: RangeSet.empty }),
  update(shown, { effects, newDoc, changes }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value as LineMark[] | undefined;
    if (!marks) return { lines: shown.lines.map(changes), numbers: shown.numbers.map(changes) };
    const lines = marks.flatMap((mark) => decorations(mark, newDoc));
    const numbers = marks.map(({ line, kind }) => new NumberClass(`${kind}-number`).range(newDoc.line(line).from));
    return { lines: Decoration.set(lines, true), numbers: RangeSet.of(numbers, true) };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ lines }) => lines),
    gutterLineClass.from(field, ({ numbers }) => numbers),
  ],
});

/** Only the listing scrolls, and only when it must: on a phone, the page has to stay on the board. */
const SCROLL_ALONE = EditorView.scrollHandler.of((view, { head }) => {
  const [{ scrollDOM }, block] = [view, view.lineBlockAt(head)];
  const [top, spare] = [block.top + view.documentPadding.top, Math.max(scrollDOM.clientHeight - block.height, 0)];
  const [above, margin] = [top - scrollDOM.scrollTop, Math.min(LINES_AROUND * view.defaultLineHeight, spare / 3)];
  if (above < margin || above > spare - margin) scrollDOM.scrollTop = top - spare * 0.4;
  return true;
});

export const lineMarks: Extension = [
  MARKS,
  SCROLL_ALONE,
  // A player shows the variables apart, and a cell for them would move the numbers below it.
  lineNumberWidgetMarker.of(({ dom }) => (dom.closest(".player") ? null : new NumberClass("lit-number"))),
];
