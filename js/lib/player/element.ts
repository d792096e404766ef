// The `<stepladder-player>` element. It is small, and holds its place in the page until its stage has loaded.
import { catalogue } from "../words/catalogue.ts";
import {
  type Mount,
  readStep,
  SETTINGS,
  type SettingName,
  type Settings,
  SOURCES,
  type Stage,
  type Step,
} from "./stage.ts";

const NAME = "stepladder-player";
/** A player loads a little before it is scrolled to. */
const NEARLY_IN_SIGHT = "200px";

/**
 * The height follows from the attributes alone, so the article does not move when the stage arrives. Commas may part
 * the names, and none is within another.
 */
const STYLE = `
  :host { display: flow-root; width: 100%; height: 440px; }
  :host([parts*="tree"][parts*="board"]), :host([parts*="tree"][parts*="code"]) { height: 640px; }
  @media (max-width: 600px) {
    :host([parts*="code"][parts*="board"]) { height: 640px; }
    :host([parts*="code"][parts*="board"][parts*="tree"]) { height: 840px; }
  }
  :host(
    :is([parts*="sentence"], [parts*="controls"], [parts*="legend"], [parts*="answer"]):not(
      [parts*="board"], [parts*="code"], [parts*="tree"]
    )
  ) { height: auto; }
  :host([hidden]) { display: none !important; }
`;

const CANNOT_START = catalogue(
  "This figure could not start in this browser.",
  "이 브라우저에서는 이 그림을 시작하지 못했습니다.",
);

/** What frameworks set a property to when it has no value. */
const isAbsent = (value: unknown): value is "" | null | undefined => (value ?? "") === "";

/** Does nothing where there is no document, as on a server, or where the element is already defined. */
export function definePlayer(start: () => Promise<Mount>): void {
  if (typeof customElements === "undefined" || customElements.get(NAME)) return;

  let starting: Promise<Mount> | undefined;
  /** Every player shares one engine. After a failure, the next to come into sight tries again. */
  const started = (): Promise<Mount> =>
    (starting ??= start().catch((error: unknown) => {
      starting = undefined;
      throw error;
    }));

  class Player extends HTMLElement {
    static readonly observedAttributes = SETTINGS;

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #sight = new IntersectionObserver((entries) => this.#seen(entries.at(-1)?.isIntersecting ?? false), {
      rootMargin: NEARLY_IN_SIGHT,
    });
    #inSight = false;
    #stage: Stage | undefined;
    /** What the reader saw, when the element last left the document. */
    #left: { link: string; text?: string } | undefined;
    /** What a script has asked of the next stage. */
    #owed: { step?: Step; plays?: boolean } = {};
    /** The properties set in this turn. A framework sets them in any order, so one must not undo another. */
    #together: { text?: string; step?: Step } = {};
    /** The `step` attribute is only where a script has moved the player, so a link's own step comes before it. */
    #isMoved = false;

    constructor() {
      super();
      this.#showFallback();
      try {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(STYLE);
        this.#root.adoptedStyleSheets = [sheet];
      } catch {
        // A browser this old cannot run the engine either, and is told so in its place.
      }
    }

    get step(): bigint {
      const wanted = this.#owed.step ?? this.getAttribute("step");
      return this.#stage?.run.step ?? BigInt(/^\d+$/.exec(String(wanted))?.[0] ?? 0);
    }

    set step(step: bigint | number | string | null | undefined) {
      const wanted = readStep(step);
      const isMoved = this.#isMoved || (this.isConnected && !this.hasAttribute("step"));
      this.#setTogether({ step: wanted });
      this.#owed.step = undefined;
      // A framework sets only what has changed, and the attribute holds for the next puzzle too.
      // A bad one is named in the player's place. To throw would end a framework's whole render.
      if (isAbsent(step)) this.removeAttribute("step");
      else this.setAttribute("step", String(step));
      this.#isMoved = isMoved;
      this.#seek(wanted);
      // A move stops a loop, even one that has yet to load.
      if (wanted !== undefined && this.isConnected && !this.#stage) this.#owed.plays ??= false;
    }

    get link(): string {
      return this.#stage?.run.link ?? this.#left?.link ?? this.getAttribute("link") ?? "";
    }

    set link(link: string | null | undefined) {
      if (isAbsent(link)) this.removeAttribute("link");
      else {
        if (!this.#together.text) this.removeAttribute("text");
        this.setAttribute("link", link);
      }
    }

    get text(): string {
      return this.#stage?.run.text ?? this.#left?.text ?? this.getAttribute("text") ?? "";
    }

    set text(text: string | null | undefined) {
      this.#setTogether({ text: text ?? undefined });
      if (isAbsent(text)) this.removeAttribute("text");
      else this.setAttribute("text", text);
    }

    get length(): bigint {
      return this.#stage?.run.length ?? 0n;
    }

    get answer(): number | undefined {
      return this.#stage?.run.answer;
    }

    play(): void {
      if (this.#stage) this.#stage.run.play();
      else this.#owed.plays = true;
    }

    pause(): void {
      if (this.#stage) this.#stage.run.pause();
      else this.#owed.plays = false;
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides its accessor.
      for (const name of ["link", "text", "step"] as const) {
        if (!Object.hasOwn(this, name)) continue;
        const value = this[name];
        delete this[name];
        Object.assign(this, { [name]: value });
      }
      this.#sight.observe(this);
    }

    disconnectedCallback(): void {
      // An element that is being moved is back by then, and goes on as it was.
      queueMicrotask(() => this.isConnected || this.#release());
    }

    attributeChangedCallback(name: SettingName): void {
      if (name === "link" && this.#isMoved && this.#together.step === undefined) this.removeAttribute("step");
      const opens = SOURCES.some((source) => source === name);
      // A framework sets up a new element in any order before it adds it.
      const isNew = !this.isConnected && !this.#left;
      if (name === "step" || (opens && !isNew)) this.#owed.step = undefined;
      if (name === "step") this.#isMoved = false;
      if (opens) this.#left = undefined;
      this.#stage?.change(name, this.#settings());
    }

    #setTogether(properties: { text?: string; step?: Step }): void {
      Object.assign(this.#together, properties);
      queueMicrotask(() => {
        this.#together = {};
      });
    }

    #seek(step: Step | undefined): void {
      if (step === undefined) return;
      if (this.#stage) this.#stage.run.seek(step);
      else this.#owed.step = step;
    }

    #settings(): Settings {
      const given = SETTINGS.map((name) => [name, this.getAttribute(name) ?? undefined]);
      return { ...Object.fromEntries(given), lang: this.closest("[lang]")?.getAttribute("lang") ?? undefined };
    }

    #seen(inSight: boolean): void {
      this.#inSight = inSight;
      if (this.#stage) this.#stage.run.setInSight(inSight);
      else if (inSight) void this.#load();
    }

    async #load(): Promise<void> {
      try {
        const mount = await started();
        if (this.#stage || !this.isConnected) return;
        const [left, { step, plays }] = [this.#left, this.#owed];
        [this.#left, this.#owed] = [undefined, {}];
        this.#root.replaceChildren();
        this.#stage = mount(this.#root, this.#settings(), left?.link);
        this.#stage.run.setInSight(this.#inSight);
        this.#seek(step);
        if (plays) this.#stage.run.play();
        if (plays === false) this.#stage.run.pause();
      } catch (error) {
        console.error(`<${NAME}> could not start.`, error);
        const message = document.createElement("p");
        message.textContent = CANNOT_START[this.#settings().lang?.startsWith("ko") ? "ko" : "en"];
        this.#showFallback(message);
      }
    }

    #release(): void {
      this.#sight.disconnect();
      if (!this.#stage) return;
      const { link, text, step } = this.#stage.run;
      if (link) [this.#left, this.#owed] = [{ link, text }, { step }];
      this.#stage.dispose();
      this.#stage = undefined;
      this.#showFallback();
    }

    /** The element's own children stand in for the stage. */
    #showFallback(...more: Node[]): void {
      this.#root.replaceChildren(document.createElement("slot"), ...more);
    }
  }

  customElements.define(NAME, Player);
}
