// One workspace with all that surrounds it on screen. It is handed down, so that two can live in one document.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import { type ComponentType, createContext, h } from "preact";
import { useContext } from "preact/hooks";
import type { Furnishing, Kind, Language, Lesson, Move } from "../../js/lib/wasm/stepladder.js";
import type { Catalogue } from "../../js/lib/words/catalogue.ts";
import { awaited } from "../model/awaited.ts";
import { parseDoc } from "../model/doc.ts";
import { START } from "../model/position.ts";
import type { Preferences } from "../model/preferences.ts";
import type { Program } from "../model/storage/programs.ts";
import type { Store } from "../model/storage/store.ts";
import type { Notation, View } from "../model/view.ts";
import type { Workspace } from "../model/workspace.ts";
import { Pointing } from "./board/pointing.ts";
import { type Direction, UNDECIDED } from "./direction.ts";
import type { Arrival } from "./documents.ts";
import { describeError } from "./errors.ts";
import { type Notice, NoticeList } from "./notice-list.ts";
import type { ActivityPart, DialogPart, Part, Parts } from "./parts.ts";
import type { PuzzlePart } from "./puzzle.ts";
import { goesBack } from "./skips.ts";
import { common } from "./words.ts";

/** It reads signals and sets none, and is asked again when one of them changes. */
export type Director = (page: Page) => Direction;

export interface Activity extends ActivityPart {
  director?(): Promise<Director>;
  /** The view for the shelf, with what the address leaves out. */
  whole?(page: Page, view: View): Promise<View>;
}

/** Opens a kind of file or link that is neither a puzzle nor a view. */
export interface DocumentPart {
  /** It is in the first load, so it goes by a mark, and leaves reading to `open`. It claims a damaged one too. */
  claims(text: string): boolean;
  /** The other files of a drop come to it too, since one of its own may be damaged past knowing. */
  takesWholeDrop?: boolean;
  /** All that came together, as in one drop. It tells the user itself what it cannot read. Start-up waits for a promise. */
  open(page: Page, arrivals: readonly [Arrival, ...Arrival[]]): unknown;
}

/** Something else to do with a lesson, such as setting it as homework. It stands in the lesson's menu. */
export interface LessonAction {
  id: string;
  icon: LucideIcon;
  name: Catalogue<string>;
  /** Every page of the lesson opens, and every task can be done. */
  run(page: Page, lesson: Lesson): void;
}

/** With the parts that are handed the page itself. An embedded player has none of those. */
export interface PageParts extends Parts {
  /** The first that claims a text opens it. */
  documents?: readonly DocumentPart[];
  lessonActions?: readonly LessonAction[];
  activities: readonly Activity[];
  /** Of the lesson that the view names. */
  lessonDirector?(): Promise<Director>;
  /** Opens a listing as the user's own program. */
  editListing?(page: Page, program: Program): void;
  /** Opens one of ours, by its id. */
  openLesson?(page: Page, id: string): void;
}

/** What the app lays out around any page's board. */
export interface Furniture {
  Divider: ComponentType;
  Dialogs: ComponentType;
  /** The activity and the tabs. */
  RunPanel: ComponentType;
}

/** Another page that fills the window, as homework does. The one under it waits as it is. */
export interface Cover {
  page: Page;
  Screen: ComponentType<Furniture>;
  /** Whether the keys may step its run. */
  steps(): boolean;
  /** What the address holds meanwhile, with no `#`. */
  fragment?: string;
}

export class Page {
  readonly cover = signal<Cover | undefined>(undefined);
  /** While it is set, all that is pasted or dropped goes to it. */
  readonly taker = signal<((arrivals: readonly Arrival[]) => void) | undefined>(undefined);
  readonly notices = new NoticeList();
  readonly pointing = new Pointing();
  readonly dialog = signal<ComponentType | undefined>(undefined);
  /** A number that the user has asked to see in full. It may open over another dialog. */
  readonly fullNumber = signal<bigint | undefined>(undefined);
  /** What a screen reader says next. */
  readonly announcement = signal("");
  /** On a projector: the board alone, or with the panel beside it. */
  readonly presenting = signal<false | "board" | "both">(false);
  /** The side that fills the window. */
  readonly filling = signal<"board" | "panel" | undefined>(undefined);

  readonly puzzle = computed<PuzzlePart>(() => this.parts.puzzles[this.workspace.kind.value]);
  readonly activity = computed(() =>
    this.parts.activities.find((part) => part.id === this.workspace.activity.value?.name && this.offers(part)),
  );
  /** What the page of a lesson does without. */
  readonly hidden = computed<readonly Furnishing[]>(
    () => (this.workspace.setting.value.lesson && this.directLesson().hides) || [],
  );
  /** The tabs that the view offers. */
  readonly tabs = computed(() => {
    if (!this.hidden.value.includes("code")) return this.#usualTabs.value;
    return this.#usualTabs.value.filter(({ id, shows }) => !shows && id === this.workspace.setting.value.tab);
  });
  readonly #usualTabs = computed(() => {
    const activity = this.activity.value;
    if (activity?.tabs) return activity.tabs(this.parts.tabs, this.workspace.setting.value);
    return !activity || activity.keepsTabs?.(this.workspace.setting.value)
      ? this.parts.tabs.filter((tab) => this.offers(tab))
      : [];
  });
  readonly tab = computed(
    () => this.tabs.value.find(({ id }) => id === this.workspace.setting.value.tab) ?? this.tabs.value[0],
  );
  readonly #notation = computed(
    () => this.workspace.setting.value.language ?? this.preferences.chosen.value.language ?? this.usualNotation(),
  );
  /** For what pseudocode cannot give: data, figures and a program to start from. */
  readonly language = computed<Language>(() =>
    this.#notation.value === "pseudocode" ? "python" : this.#notation.value,
  );
  /** Only a right algorithm has it. */
  readonly hasPseudocode = computed(() => {
    const { mistake, program } = this.workspace.player.shown.value.spec.value;
    return !mistake && !program && this.puzzle.value.pseudocode !== undefined;
  });
  readonly showsPseudocode = computed(() => {
    const isByHand = this.workspace.player.shown.value.spec.value.moves !== undefined;
    return (isByHand || this.#notation.value === "pseudocode") && this.hasPseudocode.value;
  });

  /** The program of the run on screen, if it has one. */
  readonly listing = computed(() => {
    const [board, language] = [this.workspace.player.shown.value, this.language.value];
    return board.run.value.status === "unrecorded" ? undefined : board.use((handle) => handle.listing(language));
  });
  /** Beside a program, the board gives that program's own indices too. */
  readonly indices = computed(() => (this.showsProgram() ? this.listing.value?.indices : undefined));

  readonly direction = computed<Direction>(() => {
    const activity = this.activity.value;
    const ofLesson = this.workspace.setting.value.lesson ? this.directLesson() : {};
    const ofActivity =
      this.#ask(activity?.director, activity?.needsFullEngine) ?? (activity?.locksRun ? UNDECIDED : {});
    return { ...ofActivity, ...ofLesson, conceals: ofActivity.conceals || ofLesson.conceals };
  });
  readonly concealed = computed(() => this.direction.value.conceals ?? false);
  readonly runLocked = computed(() => this.direction.value.holds || (this.activity.value?.locksRun ?? false));

  readonly #directors = new Map<unknown, ReadonlySignal<Director | undefined>>();
  readonly #owned = new Map<unknown, unknown>();
  readonly #stops: (() => void)[] = [];

  constructor(
    readonly workspace: Workspace,
    readonly preferences: Preferences,
    readonly parts: PageParts,
    /** An embedded player has none. */
    readonly store?: Store,
  ) {
    const { refusal, traps } = workspace.engine;
    this.#follow(() => {
      if (refusal.value) this.notifyError(refusal.value);
    });
    this.#follow(() => {
      if (traps.value > 0) this.notices.add({ text: () => this.say(common).recovered });
    });
    const overlay = computed(() => this.direction.value.overlay);
    this.#follow(() => {
      const wanted = overlay.value;
      if (wanted) workspace.player.pause();
      workspace.board.direct(wanted);
    });
    workspace.player.breakpoints = () => this.direction.peek().breakpoints;
    const guide = computed(() => `${workspace.activity.value?.name ?? ""}${workspace.setting.value.lesson?.id ?? ""}`);
    // Whatever has just begun in the panel must be seen.
    effect(() => {
      if (!guide.value) return;
      if (this.filling.peek() === "board") this.filling.value = undefined;
      if (this.presenting.peek()) this.presenting.value = "both";
    });
    // What was said of the other puzzle, or in the other language, is not to be read out again.
    this.#follow(() => {
      [workspace.kind.value, preferences.locale.value];
      this.announcement.value = "";
    });
  }

  /** An effect on what outlives this page: the engine or the preferences. */
  #follow(work: () => void): void {
    this.#stops.push(effect(work));
  }

  /** Nothing until the director has been fetched. It comes with the panel's code, which tells of a failure. */
  #ask(load: (() => Promise<Director>) | undefined, needsFullEngine = false): Direction | undefined {
    if (!load) return {};
    const director =
      this.#directors.get(load) ??
      awaited(
        Promise.all([load(), needsFullEngine && this.workspace.engine.extend()]).then(([loaded]) => loaded),
        () => {},
      );
    this.#directors.set(load, director);
    return director.value?.(this);
  }

  protected directLesson(): Direction {
    return this.#ask(this.parts.lessonDirector) ?? UNDECIDED;
  }

  protected usualNotation(): Notation {
    return "pseudocode";
  }

  protected showsProgram(): boolean {
    const shownAlone = this.presenting.value || this.filling.value;
    const shown = this.tab.value?.shows;
    return shownAlone !== "board" && (shown === "data" || (shown === "listing" && !this.showsPseudocode.value));
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.workspace.dispose();
  }

  offers({ needs = [] }: Pick<Part, "needs">): boolean {
    return needs.every((capability) => this.puzzle.value[capability]);
  }

  say<M>(catalogue: Catalogue<M>): M {
    return catalogue[this.preferences.locale.value];
  }

  /** This page's one object of a class, for what a feature keeps while its components come and go. */
  own<T>(Class: new (page: Page) => T): T {
    if (!this.#owned.has(Class))
      this.#owned.set(
        Class,
        untracked(() => new Class(this)),
      );
    return this.#owned.get(Class) as T;
  }

  /** The view for someone else, whose own choice of code language may differ. */
  sharedView(): View {
    const view = this.workspace.view();
    return { ...view, language: view.language ?? this.preferences.chosen.value.language };
  }

  describe(error: unknown): string {
    return describeError(error, this.preferences.locale.value);
  }

  /** Unless told otherwise, a notice is about the puzzle on the board, and goes when that changes. */
  notify(text: () => string, options: Omit<Notice, "text"> = {}): void {
    const { doc } = this.workspace;
    const about = doc.peek();
    this.notices.add({ text, holds: () => doc.value === about, ...options });
  }

  notifyError(error: unknown): void {
    this.notify(() => this.describe(error));
  }

  /** A screen reader says nothing of a text that has not changed, so a repeat is made to differ. */
  announce(text: string): void {
    this.announcement.value = text === this.announcement.peek() ? `${text}\u00a0` : text;
  }

  /** Makes a move, or says that the run holds no such step. */
  jump(move: Move): void {
    const missed = goesBack(move) ? "notBehind" : "notAhead";
    if (!this.workspace.player.jump(move)) this.notify(() => this.say(common)[missed], { brief: true });
  }

  openDialog({ name, Body }: DialogPart): void {
    this.dialog.value = () => h(Body, { title: this.say(name) });
  }

  readonly closeDialog = (): void => {
    this.dialog.value = undefined;
  };

  begin({ id, begin }: ActivityPart): void {
    const { workspace } = this;
    if (workspace.activity.value?.name === id) return;
    // One change of view, so that the browser's Back leads to the activity before.
    batch(() => {
      this.endActivity();
      const { state = {}, text, ...setting } = begin?.(this.puzzle.value, this.workspace.doc.value.options) ?? {};
      const activity = { name: id, state };
      // Other runs number their steps in another way.
      const fresh = { overlay: undefined, ...(setting.runs && { position: START }) };
      const own = text && { doc: parseDoc(workspace.engine, workspace.kind.value, text), position: START };
      if (setting.visit)
        workspace.open({
          ...workspace.view(),
          ...fresh,
          ...own,
          lesson: undefined,
          runs: undefined,
          ...setting,
          activity,
        });
      else workspace.adjust({ ...fresh, ...setting, activity });
    });
  }

  switchTo(kind: Kind): void {
    if (kind === this.workspace.kind.value) return;
    const following = this.activity.value?.followsPuzzle && this.activity.value;
    batch(() => {
      if (following) this.endActivity();
      this.workspace.switchTo(kind);
      if (following && this.offers(following)) this.begin(following);
    });
  }

  endActivity(): void {
    const { activity, visit } = this.workspace.setting.value;
    if (visit === "activity") this.endVisit();
    else if (activity) this.workspace.adjust({ activity: undefined, runs: undefined });
  }

  /** Gives back what the visit put aside, and offers to keep what the user made in it. */
  endVisit(): void {
    const made = untracked(() => this.workspace.endVisit());
    if (!made) return;
    const action = { name: () => this.say(common).keep, run: () => this.workspace.adopt(made) };
    this.notify(() => this.say(common).changesLeft, { action });
  }
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("A component is outside any page.");
  return page;
}

export const useWorkspace = (): Workspace => usePage().workspace;
export const useWords = <M>(catalogue: Catalogue<M>): M => usePage().say(catalogue);
