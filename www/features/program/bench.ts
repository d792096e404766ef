// "My program" on one page: it keeps the editor's program, its check and the board in step with each other.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Doc, Kind } from "../../../js/lib/wasm/stepladder.js";
import { plainText } from "../../../js/runtimes/debris.ts";
import { DamagedJavaRun, isJavaRun, readJavaRun } from "../../../js/runtimes/java/results.ts";
import type { Language } from "../../../js/runtimes/runtime.ts";
import { MOST_CHARACTERS } from "../../../js/runtimes/source.ts";
import { readTranscript, SERVED_PROGRAM, type Transcript } from "../../../js/runtimes/transcript.ts";
import { samePuzzle } from "../../model/doc.ts";
import { matchMoment } from "../../model/following.ts";
import { END, START } from "../../model/position.ts";
import { asLanguage, type Program, type SavedProgram } from "../../model/storage/programs.ts";
import type { ActivityState, View } from "../../model/view.ts";
import { textOf } from "../../ui/file-text.ts";
import { chooseFile } from "../../ui/files.ts";
import type { Page } from "../../ui/page.ts";
import { Arriving } from "./arriving.ts";
import { type Checked, Checker, canRun, type Examined, hasRun } from "./checker.ts";
import { handOut } from "./hand-out.ts";
import { shownAs } from "./languages.ts";
import { type Guest, Manuscript } from "./manuscript.ts";
import { sourceOrTell } from "./notebook.ts";
import { likeliestKind, loadPuzzles } from "./puzzles.ts";
import { ID, OWN_RUN } from "./setting.ts";
import { words } from "./words.ts";

export class Bench {
  readonly checker: Checker;
  /** Absent until the starters have been fetched. */
  readonly manuscript = signal<Manuscript | undefined>(undefined);
  readonly program = computed(() => this.manuscript.value?.program.value);
  readonly linked = computed(() => this.manuscript.value?.linked.value);
  /** The editor no longer holds the program that was checked. */
  readonly isStale = computed(() => {
    const [checked, program] = [this.checker.checked.value, this.program.value];
    return checked !== undefined && (checked.source !== program?.source || checked.language !== program.language);
  });
  /** The session that has a recording of the puzzle on the board. */
  readonly examined = computed(() => {
    const [{ checked, tried }, doc] = [this.checker, this.page.workspace.doc.value];
    return [checked.value?.judged, tried.value].find((each) => each?.doc && samePuzzle(each.doc, doc));
  });

  readonly isChecking = computed(() => this.checker.progress.value !== undefined && !this.checker.checked.value);

  readonly #ready: Promise<Manuscript | undefined>;
  #wasOpen = false;
  #isForeign = false;
  #onBoard: Examined | undefined;
  /** A recording that fails or is cancelled is not asked for again. */
  #asked: Doc | undefined;

  constructor(private readonly page: Page) {
    this.checker = new Checker(page.workspace.engine);
    this.#ready = this.#start();
  }

  async #start(): Promise<Manuscript | undefined> {
    const { page } = this;
    const puzzles = await loadPuzzles(page);
    if (!puzzles) return undefined;
    const manuscript = new Manuscript(
      puzzles,
      page.store,
      likeliestKind(puzzles, [""], page.workspace.kind.value),
      page.language.value,
    );
    this.manuscript.value = manuscript;
    effect(() => this.#followView(manuscript));
    effect(() => this.#followBoard());
    effect(() => this.#followStep());
    return manuscript;
  }

  readonly check = async (): Promise<void> => {
    const manuscript = this.manuscript.value;
    if (!manuscript || this.isChecking.value) return;
    manuscript.save();
    const program = manuscript.program.value;
    if (program.language === "java") {
      this.checker.forget();
      await handOut(this.page, program, manuscript.failed);
    } else {
      this.#conclude(await this.checker.check(program, manuscript.failed));
    }
  };

  write(source: string, replaces: boolean): void {
    batch(() => {
      this.#makeOwn();
      this.manuscript.value?.write(source, replaces);
    });
  }

  setLanguage(language: Language): void {
    batch(() => {
      this.checker.forget();
      this.#makeOwn();
      this.manuscript.value?.turnTo({ language });
      this.manuscript.value?.save();
    });
  }

  readonly startAfresh = (): void => {
    const starter = this.manuscript.value?.starter(this.page.workspace.kind.value);
    if (starter) this.open(starter);
  };

  readonly chooseFile = (): void =>
    chooseFile(async (file) => {
      const text = await textOf(this.page, file);
      if (text !== undefined) this.take(text, file.name);
    });

  /** Opens source from outside the editor. What the editor held stays among the saved programs. */
  async take(text: string, fileName?: string): Promise<void> {
    const manuscript = await this.#ready;
    if (manuscript && isJavaRun(text)) return this.#takeJavaRun(manuscript, text);
    const source = sourceOrTell(this.page, text, fileName);
    if (source === undefined || this.refusesLength(source.length)) return;
    this.takeAsItStands(source, fileName);
    const program = this.program.value;
    if (program) this.page.own(Arriving).announce(program.language, program.source);
  }

  async edit(program: Program): Promise<void> {
    const manuscript = await this.#ready;
    if (!manuscript) return;
    const { workspace } = this.page;
    const { doc } = workspace.view();
    batch(() => {
      this.open(program);
      // The listing may have been that of an activity's own puzzle, which has ended with it.
      workspace.replace({ ...workspace.doc.value, puzzle: doc.puzzle });
    });
  }

  takeAsItStands(source: string, fileName?: string): void {
    const manuscript = this.manuscript.value;
    if (!manuscript) return;
    batch(() => {
      this.#makeOwn();
      this.#bring(manuscript, manuscript.guess(source, fileName));
    });
    manuscript.save();
  }

  /** What is put in place of someone else's program is still theirs. */
  #bring(manuscript: Manuscript, program: Program, record?: SavedProgram): void {
    const guest = manuscript.guest.value;
    batch(() => {
      this.open(program, record);
      if (!guest) return;
      manuscript.host(guest);
      this.#isForeign = true;
    });
  }

  /** A run may be older than the latest edit, so its source goes in the editor only if there is none to lose. */
  #showJavaFor(manuscript: Manuscript, run: Program): void {
    const isLike = ({ kind, language }: Program): boolean => kind === run.kind && language === run.language;
    if (this.page.activity.value?.id === ID && isLike(manuscript.program.value) && !manuscript.isBlank()) {
      this.checker.forget();
      this.page.closeDialog();
    } else {
      const saved = manuscript.guest.value ? undefined : manuscript.saved().find(isLike);
      this.#bring(manuscript, saved ?? run, saved);
    }
  }

  async #takeJavaRun(manuscript: Manuscript, text: string): Promise<void> {
    const { page } = this;
    // The run may have been pasted over the editor's text, which this puts back.
    manuscript.program.value = { ...manuscript.program.value };
    try {
      const run = readJavaRun(text);
      const source = plainText(run.source);
      this.#showJavaFor(manuscript, run);
      const held = manuscript.program.value;
      if (source !== held.source) {
        const open = (): void => {
          this.#bring(manuscript, run);
          this.#takeJavaRun(manuscript, text);
        };
        const action = { name: () => page.say(words).java.openItsSource, run: open };
        const holds = (): boolean => manuscript.program.value === held;
        page.notices.add({ text: () => page.say(words).java.otherSource, action, holds });
      }
      this.#conclude(await this.checker.check({ ...run, source }, run.earlier));
    } catch (error) {
      if (!(error instanceof DamagedJavaRun)) throw error;
      this.page.notices.add({ text: () => this.page.say(words).java.damaged });
    }
  }

  /** Shows a program, on its own puzzle's page. Gives the source as the editor holds it. */
  open(program: Program, record?: SavedProgram): string {
    const { page } = this;
    const part = page.parts.activities.find(({ id }) => id === ID);
    batch(() => {
      this.#putAside();
      this.manuscript.value?.open(program, record);
      page.closeDialog();
      page.switchTo(program.kind);
      if (part) page.begin(part);
      page.workspace.adjust({ tab: undefined });
      this.#leaveLink();
    });
    return this.program.value?.source ?? program.source;
  }

  /** Checks someone else's program, and opens it at its fault. Leaving it gives back all that was on the page. */
  async visit(program: Program, { name, back }: Guest): Promise<void> {
    const manuscript = await this.#ready;
    if (!manuscript) return;
    const { page } = this;
    const before = page.workspace.view();
    const leave = (): void => {
      batch(() => {
        this.#dismissGuest(manuscript, before.doc.kind);
        if (page.activity.value?.id === ID) page.endActivity();
        page.workspace.open(before);
      });
      back();
    };
    batch(() => {
      this.open(program);
      manuscript.host({ name, back: leave });
      this.#isForeign = true;
    });
    if (program.language !== "java") await this.check();
  }

  #dismissGuest(manuscript: Manuscript, kind: Kind): void {
    this.#putAside();
    manuscript.openLatest(kind);
  }

  /** The view, holding the editor's program itself. */
  withSource(view: View): View {
    const program = this.program.value;
    if (!program) return view;
    const source = this.page.workspace.engine.call((wasm) => wasm.packText(program.source));
    return { ...view, activity: { name: ID, state: { language: program.language, source } } };
  }

  /** Shows a check that was made outside the page. */
  async adopt(transcript: Transcript): Promise<void> {
    const source = this.open(transcript);
    this.#conclude(await this.checker.adopt({ ...transcript, source }));
  }

  /** Leaves a link's program for the user's own. */
  readonly openOwn = (): void => {
    const manuscript = this.manuscript.value;
    batch(() => {
      if (manuscript) this.#dismissGuest(manuscript, this.page.workspace.kind.value);
      this.#leaveLink();
    });
  };

  /** A change to a link's program is work of the user's, so it is saved, and takes the place of what they had. */
  #makeOwn(): void {
    const [{ page }, manuscript] = [this, this.manuscript.value];
    if (!manuscript?.linked.value) return;
    const own = manuscript.saved().find(({ kind }) => kind === manuscript.program.value.kind);
    manuscript.linked.value = undefined;
    this.#leaveLink();
    if (!own) return;
    const run = (): void => {
      this.open(own, own);
      manuscript.save();
    };
    page.notices.add({ text: () => page.say(words).madeOwn, action: { name: () => page.say(words).backToOwn, run } });
  }

  /** The address need no longer hold the program. */
  #leaveLink(): void {
    const { workspace } = this.page;
    if (Object.keys(workspace.activity.peek()?.state ?? {}).length > 0)
      workspace.adjust({ activity: { name: ID, state: {} } });
  }

  /** Puts the puzzle of the finding on the board, at its step. */
  readonly goToFinding = (): void => {
    const { workspace } = this.page;
    const { doc, report } = this.checker.checked.value?.judged ?? {};
    if (!doc || !report) return;
    const position = String(report.finding?.step ?? START);
    if (samePuzzle(doc, workspace.doc.value) && this.#onBoard === this.examined.value) workspace.player.go(position);
    else workspace.open({ ...workspace.view(), visit: "activity", doc, position });
    this.page.pointing.tool.value = report.finding && report.arrays.length > 0 ? "inspect" : 0;
  };

  choose(choice: number): void {
    batch(() => {
      const wasAtFinding = this.examined.value === this.checker.checked.value?.judged;
      this.checker.choose(choice);
      if (wasAtFinding) this.goToFinding();
    });
  }

  readonly toggleRightRun = (): void => {
    const { workspace } = this.page;
    const finding = this.checker.checked.value?.judged.report.finding;
    const options = this.manuscript.value?.puzzles[workspace.kind.value].rightRun(finding);
    const step = String(workspace.board.frame.value?.position ?? START);
    batch(() => {
      workspace.adjust({ runs: [{ program: true }, ...(workspace.player.boards.value[1] ? [] : [{ options }])] });
      workspace.player.go(step);
    });
  };

  refusesLength(characters: number): boolean {
    if (characters > MOST_CHARACTERS) this.page.notify(() => this.page.say(words).tooLong);
    return characters > MOST_CHARACTERS;
  }

  /** Before another program is opened. Someone else's may have tampered with its runtime, so that goes with it. */
  #putAside(): void {
    this.checker.forget();
    if (this.#isForeign) this.checker.endRuntime();
    this.#isForeign = false;
  }

  #conclude(checked: Checked | undefined): void {
    if (!checked) return;
    const { report, doc } = checked.judged;
    this.#asked = undefined;
    batch(() => {
      this.checker.checked.value = checked;
      this.manuscript.value?.noteFailures(report.faults.map(({ text }) => text));
      if (report.finding || !hasRun(checked)) this.page.workspace.adjust({ tab: undefined });
      // A right program is stepped on the puzzle that is there, if it can be run here.
      if (doc && hasRun(checked) && (report.finding || !canRun(checked))) this.goToFinding();
      else this.page.pointing.tool.value = 0;
    });
  }

  #followView(manuscript: Manuscript): void {
    const { workspace } = this.page;
    const [activity, kind, goesOn] = [workspace.activity.value, workspace.kind.value, this.#wasOpen];
    this.#wasOpen = activity?.name === ID;
    untracked(() => {
      const guest = manuscript.guest.value;
      if (guest && !activity && !workspace.setting.value.visit) return guest.back();
      if (guest && activity?.name !== ID) return this.#dismissGuest(manuscript, kind);
      if (activity?.name !== ID) return this.checker.cancel();
      if (!workspace.board.spec.value.program) workspace.adjust({ runs: OWN_RUN.runs });
      if (activity.state.served) return void this.#openServed();
      if (activity.state.source) return this.#openLinked(manuscript, kind, activity.state);
      if (manuscript.program.value.kind === kind && !this.linked.value) return;
      this.#putAside();
      if (goesOn && !this.linked.value) this.#turnTo(manuscript, kind);
      else manuscript.openLatest(kind);
    });
  }

  /** A program goes along to the other puzzle, as after a wrong guess, unless it is plainly for the one that is left. */
  #turnTo(manuscript: Manuscript, kind: Kind): void {
    const { page } = this;
    const left = manuscript.program.value;
    if (manuscript.guest.value || manuscript.isBlank() || !manuscript.isPlainlyNotFor(kind)) {
      manuscript.turnTo({ kind });
      return;
    }
    manuscript.save();
    manuscript.openLatest(kind);
    const action = { name: () => page.say(words).bringAlong, run: () => this.open({ ...left, kind }) };
    const holds = (): boolean => page.workspace.kind.value === kind && page.activity.value?.id === ID;
    page.notices.add({ text: () => page.say(words).leftBehind, action, holds });
  }

  #openLinked(manuscript: Manuscript, kind: Kind, { source: packed = "", language: name }: ActivityState): void {
    if (packed === this.linked.value && kind === manuscript.program.value.kind) return;
    const source = this.page.workspace.engine.call((wasm) => wasm.unpackText(packed, MOST_CHARACTERS));
    const language = asLanguage(name);
    batch(() => {
      this.#putAside();
      if (source !== undefined && language) {
        manuscript.open({ kind, language, source });
        manuscript.linked.value = packed;
        this.#isForeign = true;
      } else {
        manuscript.openLatest(kind);
        this.#leaveLink();
        this.page.notices.add({ text: () => this.page.say(words).damagedLink });
      }
    });
  }

  async #openServed(): Promise<void> {
    this.#leaveLink();
    try {
      await this.adopt(readTranscript(await (await fetch(SERVED_PROGRAM)).text()));
    } catch {
      this.page.notices.add({ text: () => this.page.say(words).notServed });
    }
  }

  #followStep(): void {
    const [theirs, ours] = this.page.workspace.player.boards.value;
    if (!theirs?.spec.value.program || !ours) return;
    [theirs.frame.value, ours.run.value];
    untracked(() => matchMoment(theirs, ours));
  }

  #followBoard(): void {
    const { board, doc, player } = this.page.workspace;
    const [{ status }, examined, checked] = [board.run.value, this.examined.value, this.checker.checked.value];
    if (!board.spec.value.program || status === "drawing") return;
    const canRecord = checked && canRun(checked) && !this.isStale.value && !this.checker.progress.value;
    const puzzle = doc.value;
    untracked(() => {
      if (checked && examined?.examination.isAlive) {
        if (status === "ready" && examined === this.#onBoard) return;
        // The end of the run shows at once what an edit comes to.
        const isRedrawn = examined !== checked.judged && this.#onBoard?.doc && !samePuzzle(this.#onBoard.doc, puzzle);
        const position = isRedrawn ? END : board.wanted;
        this.#onBoard = examined;
        const { session } = examined.examination;
        board.showRecording((handle) =>
          handle.loadRecording(session, checked.source, shownAs(checked.language), position),
        );
        player.follow();
      } else if (status === "ready") {
        this.#onBoard = undefined;
        board.showRecording();
      } else if (canRecord && checked.kind === puzzle.kind && this.#asked !== puzzle) {
        this.#asked = puzzle;
        this.checker.record(checked, puzzle);
      }
    });
  }
}
