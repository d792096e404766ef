// The documents that are open, the view of them, and every way in which they change.
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Position } from "../../js/lib/position.ts";
import type { Doc, Edit, Kind, Options, Setting, Spot } from "../../js/lib/wasm/stepladder.js";
import type { Engine } from "../engine/engine.ts";
import { Board } from "./board.ts";
import { Desk } from "./desk.ts";
import { makeDoc, sameDoc, samePuzzle, withOptions } from "./doc.ts";
import type { Change, Draft, History } from "./history.ts";
import { Player } from "./player.ts";
import { END, join, START } from "./position.ts";
import { type ActivityState, habits, type View } from "./view.ts";

export interface Surroundings {
  /** The drawing to begin with, for a kind of puzzle that has not been shown yet. */
  drawingOf(kind: Kind): Doc;
  save?(draft: Draft, doc: Doc, inVisit: boolean): void;
}

export class Workspace {
  readonly doc: Signal<Doc>;
  readonly setting = signal<Setting>({});
  readonly kind = computed(() => this.doc.value.kind);
  readonly activity = computed(() => this.setting.value.activity);
  /** The undo of the drawing, or of the visit that is under way. */
  readonly history: Signal<History>;
  /** The first board. A view with two runs has another beside it in `player.boards`. */
  readonly board: Board;
  readonly player: Player;
  /** Rises with each change that the browser's Back should undo. */
  readonly arrivals = signal(0);
  /** The answer that came with a pasted text. */
  readonly expected = signal<number | undefined>(undefined);

  readonly #desks = new Map<Kind, Desk>();
  /** Where the run stood when the drag under way began. */
  readonly #beforeDrag = signal<Position | undefined>(undefined);
  /** The boards show a change that the document does not hold yet. */
  readonly dragging = computed(() => this.#beforeDrag.value !== undefined);

  /** The last view is shown. Those before it are the ones to come back to. */
  constructor(
    readonly engine: Engine,
    private readonly surroundings: Surroundings,
    views: readonly [...View[], View],
  ) {
    for (const view of views) this.#deskFor(view).put(view);
    const { doc } = views[views.length - 1] as View;
    const { top } = this.#desk(doc.kind);
    this.doc = signal(doc);
    this.history = signal(top.history);
    this.board = new Board(engine, doc);
    this.player = new Player(this.board);
    this.#show(top.view);
    this.#keepOverlay();
  }

  position(): Position {
    const { step, inner } = this.player.position.value;
    return this.player.length.value > 0n || this.board.wanted === END ? join(step, inner) : this.board.wanted;
  }

  view(): View {
    return { ...this.setting.value, doc: this.doc.value, position: this.position() };
  }

  /** Every view that the user could come back to, then the one that is shown. */
  allViews(): View[] {
    this.#remember();
    const shown = this.#desk();
    const desks = [...[...this.#desks.values()].filter((desk) => desk !== shown), shown];
    return desks.flatMap(({ sheets }) => sheets.map(({ view }) => view));
  }

  /** The options that the user last chose for a kind of puzzle. */
  optionsOf(kind: Kind): Options {
    return this.#desk(kind).drawing.history.present.doc.options;
  }

  /** Shows a view. A visit puts the drawing aside; anything else leaves it in its own draft, and one undo away. */
  open(view: View): void {
    this.#remember();
    // A lesson whose next page is on the other puzzle must not stay open on this one.
    const goesOn = view.lesson && view.lesson.id === this.setting.peek().lesson?.id;
    if (goesOn && view.doc.kind !== this.kind.peek()) this.#desk().endVisit();
    this.#deskFor(view).put(view);
    this.#arrive(view);
  }

  /** Opens a puzzle as the user's own drawing, and saves it. */
  adopt(doc: Doc, position: Position = START): void {
    this.open({ ...habits(this.setting.value), doc, position });
    this.#save();
  }

  switchTo(kind: Kind): void {
    if (kind === this.kind.value) return;
    this.#remember();
    const { view } = this.#desk(kind).top;
    this.#arrive(view.visit ? view : { ...view, ...habits(this.setting.value) });
  }

  /** Goes back to what lies under the visit. Gives the visit's document if the user changed its puzzle. */
  endVisit(): Doc | undefined {
    const [doc, [first]] = [this.doc.value, this.history.value.past.value];
    const desk = this.#desk();
    if (desk.top === desk.drawing) return undefined;
    desk.endVisit();
    this.#arrive(desk.top.view);
    return first && !samePuzzle(first.doc, doc) ? doc : undefined;
  }

  /** Changes how the document is looked at. */
  adjust(change: Setting): void {
    batch(() => {
      const [before, position] = [this.setting.value, this.position()];
      this.setting.value = { ...before, ...change };
      if ("runs" in change) this.#load(position);
      if (before.activity?.name !== this.activity.value?.name) this.arrivals.value++;
    });
  }

  /** Notes the activity's progress in the view. */
  record(state: ActivityState): void {
    const activity = this.activity.peek();
    if (activity) this.adjust({ activity: { ...activity, state: { ...activity.state, ...state } } });
  }

  /** A change to the drawing. It is one undo, and is saved. False if it is refused. */
  edit(edit: Edit, change?: Change): boolean {
    return batch(() => {
      this.player.pause();
      const afterSearch = (this.#beforeDrag.value ?? this.#standing()) === END ? END : START;
      const [puzzle] = this.player.boards.value.map((board) => board.edit(edit, afterSearch));
      if (!puzzle) this.cancelDrag();
      this.#beforeDrag.value = undefined;
      this.#keepInStep();
      const doc = { ...this.doc.value, puzzle: puzzle ?? this.doc.value.puzzle };
      if (!samePuzzle(doc, this.doc.value)) this.#commit(doc, change);
      return puzzle !== undefined;
    });
  }

  /** The same for a whole new puzzle, as from the text box. */
  replace(doc: Doc, group?: string): void {
    if (sameDoc(doc, this.doc.value)) return;
    this.#keepingPlace(() => this.#commit(doc, { group, replaces: true }));
  }

  previewDrag(edit: Edit): void {
    batch(() => {
      this.player.pause();
      this.#beforeDrag.value ??= this.#standing();
      for (const board of this.player.boards.value) board.preview(edit);
      this.#keepInStep();
    });
  }

  cancelDrag(): void {
    const before = this.#beforeDrag.peek();
    if (before !== undefined) this.#load(before);
  }

  setOptions(options: Options): void {
    const { kind, puzzle, options: before } = this.doc.value;
    const doc = makeDoc(this.engine, kind, puzzle, { ...before, ...options });
    if (sameDoc(doc, this.doc.value)) return;
    this.history.value.push(doc);
    batch(() => {
      this.#setDoc(doc);
      this.#load(START);
    });
    this.#saveIfDrafted();
  }

  /** False if there is nothing to undo or redo. */
  travel(way: "undo" | "redo"): boolean {
    const history = this.history.value;
    const { at } = (way === "undo" ? history.present : history.future.value.at(-1))?.change ?? {};
    if (this.dragging.value || !history.travel(way)) return false;
    this.#keepingPlace(() => this.#setDoc(history.present.doc), at);
    // The next visit must open the drawing that has come back, even if this tab has never changed it.
    if (this.setting.value.visit) this.#saveIfDrafted();
    else this.#save();
    return true;
  }

  /** Ends playback and any search, and frees the boards. */
  dispose(): void {
    this.player.pause();
    for (const board of this.player.boards.peek()) board.dispose();
  }

  #desk(kind: Kind = this.kind.peek(), first?: Doc): Desk {
    const desk = this.#desks.get(kind) ?? new Desk(first ?? this.surroundings.drawingOf(kind));
    this.#desks.set(kind, desk);
    return desk;
  }

  #deskFor({ doc, visit }: View): Desk {
    return this.#desk(doc.kind, visit ? undefined : doc);
  }

  #remember(): void {
    this.#desk().top.view = untracked(() => this.view());
  }

  #arrive(view: View): void {
    batch(() => {
      this.#show(view);
      this.arrivals.value++;
    });
  }

  #show({ doc, position, ...setting }: View): void {
    batch(() => {
      this.#setDoc(doc);
      this.setting.value = setting;
      this.history.value = this.#desk(doc.kind).top.history;
      this.#load(position);
    });
  }

  #setDoc(doc: Doc): void {
    if (!samePuzzle(doc, this.doc.value)) this.expected.value = undefined;
    this.doc.value = doc;
  }

  #commit(doc: Doc, change?: Change): void {
    this.history.value.push(doc, change);
    this.#setDoc(doc);
    this.#save();
  }

  /** Puts the document on one board for each of the view's runs. */
  #load(position: Position, follows = true): void {
    const { player } = this;
    const doc = this.doc.value;
    const runs = this.setting.value.runs ?? [{}];
    this.#beforeDrag.value = undefined;
    batch(() => {
      player.pause();
      for (const spare of player.boards.value.slice(runs.length)) spare.dispose();
      player.boards.value = runs.map((run, at) => {
        const board = player.boards.value[at] ?? new Board(this.engine, doc);
        board.load(withOptions(doc, run.options), run, position);
        return board;
      });
      if (follows) player.follow();
    });
  }

  /** The position, or `END` for a run that is finished. */
  #standing(): Position {
    const finished = this.player.length.value > 0n ? this.player.atEnd.value : this.board.wanted === END;
    return finished ? END : this.position();
  }

  /** A finished run stays finished. Any other step keeps its meaning only while the run keeps its length. */
  #keepingPlace(change: () => void, shown?: Spot): void {
    const { player } = this;
    batch(() => {
      const length = player.length.value;
      const finished = this.#standing() === END;
      const position = finished ? END : join(player.position.value.step);
      change();
      this.#load(position, false);
      if (!finished && player.length.value !== length) for (const board of player.boards.value) board.seek(START);
      if (shown) player.reveal(shown);
      else player.follow();
    });
  }

  /** After an edit each board has kept its own place, and two may have kept different ones. */
  #keepInStep(): void {
    const { boards, position, atEnd } = this.player;
    const apart = boards.value.some(({ frame }) => frame.value?.position !== join(position.value.step));
    if (boards.value.length > 1 && apart) for (const board of boards.value) board.seek(atEnd.value ? END : START);
  }

  #save(): void {
    const { draft, doc } = this.history.value.present;
    this.surroundings.save?.(draft, doc, this.setting.value.visit !== undefined);
  }

  /** For a change that is not worth a draft of its own, such as another algorithm on an example. */
  #saveIfDrafted(): void {
    if (this.history.value.present.draft.key) this.#save();
  }

  /** The view's overlay goes on the board once there is a solution, and leaves the view when it leaves the board. */
  #keepOverlay(): void {
    let shownFor: Setting | undefined;
    effect(() => {
      const [setting, { solution }, overlay] = [this.setting.value, this.board.run.value, this.board.passing.value];
      if (!setting.overlay || !solution || overlay.kind === "answer") {
        shownFor = setting.overlay && solution ? setting : undefined;
      } else if (shownFor === setting) {
        this.setting.value = { ...setting, overlay: undefined };
      } else {
        untracked(() => this.board.show({ kind: "answer", spots: solution.added ?? [] }));
      }
    });
  }
}
