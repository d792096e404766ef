// Keeps the URL and the browser's history in step with the view, so that neither a reload nor Back loses anything.
import { effect, signal } from "@preact/signals";
import type { Doc } from "../../js/lib/wasm/stepladder.js";
import type { Engine } from "../engine/engine.ts";
import { isLarge } from "./doc.ts";
import { fromLink, toLink } from "./link.ts";
import { keepForReload, takeAfterReload } from "./storage/reload.ts";
import type { View } from "./view.ts";
import type { Workspace } from "./workspace.ts";

/** Browsers allow about 100 writes in 30 seconds. A burst goes through at once, and the rest wait their turn. */
const BURST = 30;
const MS_PER_WRITE = 500;
/** Firefox takes no longer URL. */
const LONGEST = 1_000_000;
/** A long address keeps the browser busy, so it waits until the new view has been shown. */
const LARGE_LINK_MS = 150;
const SERVED = "#served";

export interface Landing {
  /** What an address with no link shows. */
  home(): View;
  /** What `stepladder debug` opens. */
  servedProgram(): View;
  /** Whether a fragment holds a document, such as a lesson, in place of a view. */
  isDocument(fragment: string): boolean;
  /** The puzzle is too large for the address, so something else must keep it. */
  overflowed(doc: Doc): void;
}

export class Address {
  /** Why the latest link could not be opened. */
  readonly refusal = signal<{ error: unknown } | undefined>(undefined);
  /** The latest address that holds a document. The view that it opens takes its place in the browser's history. */
  readonly document = signal<{ fragment: string } | undefined>(undefined);
  /** Whether the page may show something other than the address that it came with. */
  #changed = false;
  /** Remembered, so that such a puzzle is not packed again on every step. */
  #tooLong: Doc | undefined;
  /** The view that the current entry of the history is still owed. */
  #owed: View | undefined;
  #paidUntil = -Infinity;
  /** The browser has moved through its history, so the view that follows needs no new entry. */
  #travelling = false;
  /** A document's fragment that stays in the address, whatever the view. */
  #held: string | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly landing: Landing,
  ) {}

  /** The views to start with. The last is to be shown. */
  async read(): Promise<[...View[], View]> {
    const kept = takeAfterReload();
    this.#changed = kept.length > 0;
    const views = await Promise.all((this.#changed ? kept : [location.hash]).map((link) => this.#viewAt(link)));
    if (this.#changed && this.landing.isDocument(location.hash)) this.document.value = { fragment: location.hash };
    const shown = views.pop() ?? this.landing.home();
    return [...views.filter((view) => view !== undefined), shown];
  }

  /** Keeps a document in the address until the browser moves on, or until this is called with none. */
  hold(fragment: string | undefined, view: View): void {
    const wasHeld = this.#held !== undefined && location.hash === `#${this.#held}`;
    const way = this.landing.isDocument(location.hash) ? "replaceState" : "pushState";
    this.#pay();
    this.#held = fragment;
    if (fragment && fragment.length <= LONGEST) history[way](null, "", `#${fragment}`);
    else if (wasHeld) this.#write("pushState", view);
  }

  keep(workspace: Workspace): void {
    const { player, board } = workspace;
    let arrivals: number | undefined;
    let before: View | undefined;
    effect(() => {
      const [view, playing] = [workspace.view(), player.playing.value];
      const [first, arrived] = [arrivals === undefined, arrivals !== workspace.arrivals.value];
      const left = before;
      [arrivals, before] = [workspace.arrivals.value, view];
      // Packing a large puzzle would make playback stutter.
      const busy = playing ? isLarge(view.doc) : board.run.value.status === "drawing";
      // Until the user does something, the address stays as it came: a damaged link can still be copied out of it.
      this.#changed ||= !first;
      if (!this.#changed || this.#travelling) return;
      const atDocument = this.landing.isDocument(location.hash);
      // While a document is being opened, the board may load again with nothing changed.
      if (atDocument && !arrived && left?.doc === view.doc && left.position === view.position) return;
      if (arrived && !first && !atDocument) this.#push(left, view);
      else if (!busy) this.#replaceSoon(view, playing);
    });
    addEventListener("pagehide", () => {
      if (this.#changed) keepForReload(workspace.allViews().map((view) => toLink(this.engine, view)));
    });
    addEventListener("hashchange", async ({ newURL }) => {
      // A write that was waiting belongs to the entry that has just been left.
      this.#owed = undefined;
      const view = await this.#viewAt(new URL(newURL).hash);
      this.#travelling = true;
      if (view) workspace.open(view);
      this.#travelling = false;
    });
  }

  async #viewAt(fragment: string): Promise<View | undefined> {
    if (fragment.length <= 1) return this.landing.home();
    if (fragment === `${SERVED}-program`) return this.landing.servedProgram();
    if (this.landing.isDocument(fragment)) {
      this.document.value = { fragment };
      return undefined;
    }
    try {
      // `stepladder open` serves a link that is too long for a command line.
      return fromLink(this.engine, fragment === SERVED ? await (await fetch("served-link")).text() : fragment);
    } catch (error) {
      this.refusal.value = { error };
      return undefined;
    }
  }

  #push(left: View | undefined, view: View): void {
    // A bare address stands for whatever was drawn last, and Back must come to what was on screen.
    if (!location.hash) this.#owed ??= left;
    this.#pay();
    if (isLarge(view.doc) && view.doc !== this.#tooLong && !this.#held) this.#pushBare(view);
    else this.#write("pushState", view);
  }

  /** Back works at once, and the link follows. */
  #pushBare(view: View): void {
    this.#owed = view;
    setTimeout(() => this.#pay(), LARGE_LINK_MS);
    try {
      history.pushState(null, "", location.pathname + location.search);
    } catch {
      // The link then takes the place of the last one.
    }
  }

  #replaceSoon(view: View, playing: boolean): void {
    const waiting = this.#owed !== undefined;
    this.#owed = view;
    if (waiting) return;
    const now = performance.now();
    this.#paidUntil = Math.max(this.#paidUntil, now - (playing ? 0 : BURST * MS_PER_WRITE)) + MS_PER_WRITE;
    if (this.#paidUntil <= now && !isLarge(view.doc)) queueMicrotask(() => this.#pay());
    else setTimeout(() => this.#pay(), this.#paidUntil - now);
  }

  #pay(): void {
    if (this.#owed) this.#write("replaceState", this.#owed);
    this.#owed = undefined;
  }

  #write(way: "pushState" | "replaceState", view: View): void {
    if (view.doc === this.#tooLong || this.#held) return;
    try {
      const link = `#${toLink(this.engine, view)}`;
      this.#tooLong = link.length > LONGEST ? view.doc : undefined;
      if (this.#tooLong) this.landing.overflowed(view.doc);
      if (link !== location.hash) history[way](null, "", this.#tooLong ? location.pathname + location.search : link);
    } catch {
      // The address is a convenience: the next change writes it again, and share links never read it.
    }
  }
}
