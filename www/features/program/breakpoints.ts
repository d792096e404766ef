// Breakpoints in CodeMirror. Each stays with its line through an edit.
import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

const DOT = new (class extends GutterMarker {
  override readonly elementClass = "breakpoint";
})();

const toggled = StateEffect.define<number>();

const POSITIONS = StateField.define<number[]>({
  create: () => [],
  update(positions, { changes, effects, newDoc }) {
    if (changes.empty && effects.length === 0) return positions;
    const kept = positions.filter((at) => changes.touchesRange(at) !== "cover");
    const starts = new Set(kept.map((at) => newDoc.lineAt(changes.mapPos(at, 1)).from));
    for (const effect of effects) if (effect.is(toggled) && !starts.delete(effect.value)) starts.add(effect.value);
    return [...starts].sort((a, b) => a - b);
  },
  provide: (field) => gutterLineClass.from(field, (positions) => RangeSet.of(positions.map((at) => DOT.range(at)))),
});

function toggle(view: EditorView, at: number): boolean {
  view.dispatch({ effects: toggled.of(view.state.doc.lineAt(at).from) });
  return true;
}

export const breakpointLines = (state: EditorState): number[] =>
  state.field(POSITIONS).map((at) => state.doc.lineAt(at).number);

export const breakpoints: Extension = [
  POSITIONS,
  lineNumbers({ domEventHandlers: { click: (view, { from }) => toggle(view, from) } }),
  keymap.of([{ key: "F9", run: (view) => toggle(view, view.state.selection.main.head) }]),
];
