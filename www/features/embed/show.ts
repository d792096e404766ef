// One player's run, kept to its settings. The element and the iframe each hold one.
import { batch, effect, signal, untracked } from "@preact/signals";
import { type SettingName, type Settings, type Showing, SOURCES, type Step } from "../../../js/lib/player/stage.ts";
import { type Position, split } from "../../../js/lib/position.ts";
import type { Engine } from "../../engine/engine.ts";
import { writeDoc } from "../../model/doc.ts";
import { fromLink, toLink } from "../../model/link.ts";
import { isMotionReduced, USUAL_SPEED } from "../../model/player.ts";
import { END, join } from "../../model/position.ts";
import type { Preferences } from "../../model/preferences.ts";
import type { Notation, View } from "../../model/view.ts";
import { Workspace } from "../../model/workspace.ts";
import { Page } from "../../ui/page.ts";
import type { Parts } from "../../ui/parts.ts";
import { stepInstead } from "../why/direction.ts";
import { why } from "../why/index.tsx";
import { type Manner, readManner, readView } from "./settings.ts";

/** It has no tabs: its settings say whether the code is beside the board. */
class FigurePage extends Page {
  readonly manner = signal<Manner | undefined>(undefined);

  protected override usualNotation(): Notation {
    return "python";
  }

  protected override showsProgram(): boolean {
    return !this.showsPseudocode.value && (this.manner.value?.parts.includes("code") ?? false);
  }
}

export interface Shown {
  page: FigurePage;
  manner: Manner;
  /** What the settings opened, before the reader changed it. */
  first: View;
}

const startOf = ({ position, loop }: Manner, first: View): Position =>
  position ?? (loop ? join(loop.first) : first.position);

export class Show implements Showing {
  readonly shown = signal<Shown | undefined>(undefined);
  /** Why nothing is shown. */
  readonly refusal = signal<unknown>(undefined);

  readonly #inSight = signal(true);
  /** Playback is to go on once the player is in sight and has steps. A hard ladder has none until its search ends. */
  readonly #waitsToPlay = signal(false);
  readonly #stop: () => void;
  #settings: Settings;
  /** Where the reader was, for a run that opens again from the same source. */
  #left: View | undefined;

  constructor(
    private readonly engine: Engine,
    readonly preferences: Preferences,
    private readonly parts: Parts,
    settings: Settings,
    left?: string,
  ) {
    this.#settings = settings;
    this.#guarded(() => {
      this.#left = left ? fromLink(engine, left) : undefined;
      this.#open();
    });
    this.#stop = effect(() => {
      const player = this.shown.value?.page.workspace.player;
      if (!player || !this.#waitsToPlay.value || !this.#inSight.value || player.length.value === 0n) return;
      this.#waitsToPlay.value = false;
      untracked(() => player.play({ lingers: true }));
    });
  }

  get #workspace(): Workspace | undefined {
    return this.shown.peek()?.page.workspace;
  }

  get step(): bigint {
    const workspace = this.#workspace;
    const position = workspace?.player.length.value
      ? join(workspace.player.position.value.step)
      : workspace?.position();
    return position && position !== END ? split(position).step : 0n;
  }

  get length(): bigint {
    return this.#workspace?.player.length.value ?? 0n;
  }

  get answer(): number | undefined {
    return this.#workspace?.board.run.value.solution?.answer;
  }

  get link(): string | undefined {
    return this.#workspace && `#${toLink(this.engine, this.#workspace.view())}`;
  }

  get text(): string | undefined {
    return this.#workspace && writeDoc(this.engine, this.#workspace.doc.value);
  }

  change(name: SettingName, settings: Settings): void {
    this.#settings = settings;
    const opens = SOURCES.some((source) => source === name);
    // A bad value closes the run, and must not cost the reader what they have drawn.
    this.#left = opens ? undefined : (this.#workspace?.view() ?? this.#left);
    this.#guarded(() => {
      if (opens || !this.shown.peek()) this.#open();
      const shown = this.shown.peek();
      if (opens || !shown) return;
      const [{ page }, manner] = [shown, readManner(settings)];
      page.manner.value = manner;
      this.shown.value = { ...shown, manner };
      if (name === "step" && manner.position) this.seek(split(manner.position).step);
      if (name === "speed") page.workspace.player.speed.value = manner.speed ?? USUAL_SPEED;
      if (name === "code-language") page.workspace.adjust({ language: manner.language });
      if (name === "loop") {
        this.pause();
        if (manner.loop) this.seek(manner.loop.first);
        this.#beginLoop(page.workspace, manner);
      }
    });
  }

  /** The step that is already shown is left alone, so two players that follow each other do not stop each other. */
  seek(step: Step): void {
    const workspace = this.#workspace;
    if (!workspace) return;
    stepInstead(workspace);
    if (step === this.step && workspace.player.length.value > 0n) return;
    this.#waitsToPlay.value = false;
    workspace.player.show(step === "last" ? END : join(step));
  }

  play(): void {
    this.#waitsToPlay.value = true;
  }

  pause(): void {
    this.#waitsToPlay.value = false;
    this.#workspace?.player.pause();
  }

  setInSight(inSight: boolean): void {
    const player = this.#workspace?.player;
    batch(() => {
      this.#inSight.value = inSight;
      if (inSight || !player?.playing.value) return;
      player.pause();
      this.#waitsToPlay.value = true;
    });
  }

  /** It is an edit like any other, so the page around hears of it, and it can be undone. */
  readonly reset = (): void => {
    const shown = this.shown.peek();
    if (!shown) return;
    const { workspace } = shown.page;
    this.#guarded(() => {
      workspace.replace(shown.first.doc);
      workspace.player.show(startOf(shown.manner, shown.first));
      this.#beginLoop(workspace, shown.manner);
    });
  };

  dispose(): void {
    this.#stop();
    this.#close();
  }

  #open(): void {
    const manner = readManner(this.#settings);
    const first = readView(this.engine, this.parts, this.#settings);
    const view: View = { ...first, position: startOf(manner, first), language: manner.language ?? first.language };
    const workspace = new Workspace(this.engine, { drawingOf: () => view.doc }, [view]);
    if (manner.position || manner.loop) stepInstead(workspace);
    if (this.#left) {
      const { doc, position, activity } = this.#left;
      workspace.replace(doc);
      workspace.adjust({ activity });
      workspace.player.show(position);
    }
    workspace.player.speed.value = manner.speed ?? USUAL_SPEED;
    this.#close();
    // Of the activities, only this one's picture stands without its panel.
    const { puzzles, tabs } = this.parts;
    const page = new FigurePage(workspace, this.preferences, { puzzles, tabs, activities: [why] });
    page.manner.value = manner;
    this.shown.value = { page, manner, first };
    this.#beginLoop(workspace, manner);
  }

  /** A range of one step has nothing to play. */
  #beginLoop({ player }: Workspace, { loop }: Manner): void {
    player.loop = loop && loop.first < loop.last ? loop : undefined;
    this.#waitsToPlay.value = player.loop !== undefined && !isMotionReduced();
  }

  #close(): void {
    this.shown.peek()?.page.dispose();
    this.shown.value = undefined;
    this.refusal.value = undefined;
  }

  #guarded(work: () => void): void {
    batch(() => {
      try {
        work();
      } catch (error) {
        this.#close();
        this.refusal.value = error;
      }
    });
  }
}
