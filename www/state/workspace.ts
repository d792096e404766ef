// The documents that are open, and every way in which they change.
import { batch } from "@preact/signals";
import type { Edit, Kind, Options } from "../../lib/wasm/stepladder.js";
import { PUZZLES } from "../puzzles/index.ts";
import { autosave, startNewDraft } from "../storage/drafts.ts";
import { type Doc, makeDoc, parseDoc, sameDoc, samePuzzle } from "./doc.ts";
import { History } from "./history.ts";
import { Player } from "./player.ts";
import { END, join, type Position, START } from "./position.ts";
import { Stage } from "./stage.ts";
import { announcement, expected } from "./ui.ts";

export let stage: Stage;
export let player: Player;

const histories = new Map<Kind, History>();
/** Where each puzzle's run stood when the user turned to the other. */
const leftAt = new Map<Kind, Position>();

export function firstExample(kind: Kind): Doc {
  return parseDoc(kind, PUZZLES[kind].examples[0].text);
}

/** `others` are documents for the other kinds of puzzle, where there are any. */
export function startWorkspace(doc: Doc, position: Position, others: readonly Doc[] = []): void {
  for (const each of [...others, doc]) histories.set(each.kind, new History(each));
  stage = new Stage(doc);
  player = new Player(stage);
  stage.load(doc, position);
}

export function history(kind: Kind = stage.doc.value.kind): History {
  const known = histories.get(kind) ?? new History(firstExample(kind));
  histories.set(kind, known);
  return known;
}

export function currentPosition(): Position {
  return stage.moment.value?.position ?? (stage.wanted === END ? START : stage.wanted);
}

function show(doc: Doc, position: Position): void {
  const before = stage.doc.value;
  const unchanged = before.kind === doc.kind && samePuzzle(before.puzzle, doc.puzzle);
  if (before.kind !== doc.kind) {
    leftAt.set(before.kind, currentPosition());
    announcement.value = "";
  }
  player.pause();
  if (!unchanged) expected.value = undefined;
  stage.load(doc, position);
}

/** Where the run stood when the drag under way began. */
let dragging: { position: Position; length: bigint | undefined } | undefined;

function standing(): { position: Position; length: bigint | undefined } {
  const { length } = stage.run.value;
  const atEnd = length === undefined ? stage.wanted === END : player.position.value.step >= length - 1n;
  return dragging ?? { position: atEnd ? END : join(player.position.value.step), length };
}

/** A finished run stays finished. Any other step keeps its meaning only while the run keeps its length. */
function keepingPlace(change: (position: Position) => void): void {
  batch(() => {
    const { position, length } = standing();
    change(position);
    if (position !== END && stage.run.value.length !== length) stage.seek(START);
  });
}

/** A change that the user has made. It is one undo, and is saved. */
export function commit(doc: Doc, group?: string): void {
  const changed = !sameDoc(doc, history(doc.kind).present);
  if (changed) history(doc.kind).push(doc, group);
  if (changed || dragging) keepingPlace((position) => show(doc, position));
  dragging = undefined;
  if (changed) autosave(doc);
}

export function edit(change: Edit): boolean {
  const puzzle = stage.use((board) => board.edit(change).puzzle);
  commit(puzzle ? { ...stage.doc.value, puzzle } : stage.doc.value);
  return puzzle !== undefined;
}

export function previewDrag(change: Edit): void {
  player.pause();
  dragging = standing();
  keepingPlace((position) => {
    stage.wanted = position;
    stage.preview(change);
  });
}

export function cancelDrag(): void {
  commit(stage.doc.value);
}

export function setOptions(options: Options): void {
  const { kind, puzzle, options: before } = stage.doc.value;
  const doc = makeDoc(kind, puzzle, { ...before, ...options });
  if (sameDoc(doc, stage.doc.value)) return;
  history().push(doc);
  batch(() => show(doc, START));
  autosave(doc, { onlyIfDrafted: true });
}

/** Opens a link, an example or a file. What was on the board stays in its own draft, and one undo away. */
export function open(doc: Doc, position: Position = START): void {
  if (!sameDoc(doc, history(doc.kind).present)) {
    history(doc.kind).push(doc);
    startNewDraft(doc.kind);
  }
  dragging = undefined;
  batch(() => show(doc, position));
}

export function switchTo(kind: Kind): void {
  if (kind !== stage.doc.value.kind) open(history(kind).present, leftAt.get(kind));
}

export function travel(way: "undo" | "redo"): void {
  const doc = dragging ? undefined : history().travel(way);
  if (!doc) return;
  keepingPlace((position) => show(doc, position));
  autosave(doc, { onlyIfDrafted: true });
}
