import { batch, effect, signal, untracked } from "@preact/signals";
import type { Camera, TreeLook, TreeNode, TreeSign } from "../../../js/lib/wasm/stepladder.js";
import type { Board } from "../../model/board.ts";
import { sameSpot } from "../../model/doc.ts";
import { keepSharp } from "../../ui/board/painting.ts";
import type { Page } from "../../ui/page.ts";
import { revealed, withTree } from "./access.ts";

export type Point = [x: number, y: number];

const FITTED: Camera = { zoom: 1, x: 0, y: 0 };
/** A folded tree rearranges itself at each step, and faster than this it would only flicker. */
const PLAYING_MS = 110;

/** One board's tree on a canvas, with its camera and the pointer over it. */
export class Easel {
  /** The node under the pointer, and where that is as a share of the canvas. */
  readonly pointed = signal<{ node: TreeNode; at: Point } | undefined>(undefined);
  /** All that this run's tree has shown so far, so that the legend does not change at every step. */
  readonly signs = signal<readonly TreeSign[]>([]);
  readonly content = signal<"calls" | "no-calls-yet" | "no-tree">("calls");
  readonly zoomed = signal(false);

  #canvas: HTMLCanvasElement | undefined;
  #size: Point | undefined;
  #camera = FITTED;
  #pointer: Point | undefined;
  #follows = true;
  #request = 0;
  #paintedAt = 0;

  constructor(
    readonly page: Page,
    readonly board: Board,
  ) {}

  keepPainted(canvas: HTMLCanvasElement, signal: AbortSignal): void {
    const { page, board } = this;
    this.#canvas = canvas;
    keepSharp(canvas, page, signal, (width, height) => {
      this.#size = [width, height];
      this.#paint();
    });
    const stops = [
      effect(() => {
        board.run.value;
        this.signs.value = [];
        this.fit();
      }),
      effect(() => {
        [board.frame.value, page.preferences.dark.value, page.preferences.locale.value, revealed(page)];
        this.#follows = true;
        this.#schedule();
      }),
    ];
    signal.addEventListener("abort", () => {
      for (const stop of stops) stop();
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#show(undefined);
    });
  }

  point(at: Point | undefined): void {
    this.#pointer = at;
    // At once, since by the next painting the pointer may be on that very spot of the board.
    if (!at) this.#show(undefined);
    this.#schedule();
  }

  /** Goes to the first step of the node at a point. */
  press(at: Point): void {
    this.#pointer = at;
    this.#paint();
    const node = this.pointed.peek()?.node;
    this.point(undefined);
    if (node && !this.page.runLocked.peek()) this.page.workspace.player.go(node.first);
  }

  pan(across: number, down: number): void {
    this.#camera = { ...this.#camera, x: this.#camera.x + across, y: this.#camera.y + down };
    this.#follows = false;
    this.point(undefined);
  }

  /** With no point, about the current call. */
  zoom(factor: number, about?: Point): void {
    const [size, look] = [this.#size, { ...this.#look(), pointer: about }];
    this.#camera = (size && withTree(this.board, (handle) => handle.zoomTree(...size, look, factor))) ?? FITTED;
    this.#follows = false;
    this.#schedule();
  }

  fit(): void {
    this.#camera = FITTED;
    this.#schedule();
  }

  #look(): TreeLook {
    const { dark, locale } = this.page.preferences;
    return untracked(() => ({
      dark: dark.value,
      korean: locale.value === "ko",
      reveal: revealed(this.page),
      camera: this.#camera,
      follow: this.#follows,
      pointer: this.#pointer,
    }));
  }

  #schedule(): void {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      const isEarly = this.page.workspace.player.playing.peek() && performance.now() - this.#paintedAt < PLAYING_MS;
      if (isEarly) this.#schedule();
      else this.#paint();
    });
  }

  #paint(): void {
    const [canvas, size, { board }] = [this.#canvas, this.#size, this];
    if (!canvas || !size) return;
    const painted = withTree(board, (handle) => handle.paintTree(canvas, ...size, this.#look()));
    if (!painted) canvas.getContext("2d")?.clearRect(0, 0, ...size);
    this.#paintedAt = performance.now();
    this.#camera = painted?.camera ?? FITTED;
    const [signs, at] = [painted?.signs ?? [], this.#pointer];
    const fresh = signs.filter((sign) => !this.signs.peek().includes(sign));
    batch(() => {
      this.zoomed.value = this.#camera.zoom > 1;
      this.content.value =
        painted?.empty === false ? "calls" : painted || !board.frame.peek() ? "no-calls-yet" : "no-tree";
      if (fresh.length > 0) this.signs.value = [...this.signs.peek(), ...fresh];
      this.#show(painted?.pointed && at && { node: painted.pointed, at: [at[0] / size[0], at[1] / size[1]] });
    });
  }

  #show(pointed: { node: TreeNode; at: Point } | undefined): void {
    const { hover } = this.page.pointing;
    // The pointer may be on the board by now, and then the spot is the board's.
    const [before, spot] = [this.pointed.peek()?.node.spot, pointed?.node.spot];
    if (!sameSpot(before, spot) && (spot || sameSpot(before, hover.peek()))) hover.value = spot;
    this.pointed.value = pointed;
  }
}
