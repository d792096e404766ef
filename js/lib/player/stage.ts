// What the element asks of its stage: the engine and the drawing, which are loaded once a player comes into view.

/** Setting one of these opens a run afresh. */
export const SOURCES = ["link", "text", "puzzle", "algorithm", "budget", "check", "prune"] as const;
export const SETTINGS = [
  ...SOURCES,
  "step",
  "parts",
  "editable",
  "loop",
  "speed",
  "code-language",
  "theme",
  "lang",
] as const;

export type SettingName = (typeof SETTINGS)[number];
/** The element's attributes, or the query of the iframe's address. */
export type Settings = Partial<Record<SettingName, string>>;

export type Step = bigint | "last";

export function readStep(step: unknown): Step | undefined {
  if (step === "last") return step;
  return /^\d{1,3999}$/.test(String(step)) ? BigInt(String(step)) : undefined;
}

/** What a player shows. */
export interface Showing {
  readonly step: bigint;
  readonly length: bigint;
  readonly answer: number | undefined;
  /** Both are absent while the settings are refused. */
  readonly link: string | undefined;
  readonly text: string | undefined;
  seek(step: Step): void;
  play(): void;
  pause(): void;
  /** Playback rests while the player is out of sight. */
  setInSight(inSight: boolean): void;
}

export interface Stage {
  readonly run: Showing;
  change(name: SettingName, settings: Settings): void;
  dispose(): void;
}

/** `left` is the link to where the reader was, when the element last left the document. */
export type Mount = (root: ShadowRoot, settings: Settings, left?: string) => Stage;
