// Reads what an author has written, in attributes or in an address. A value that means nothing is refused by name.
import { badOption, oneOf } from "../../../js/lib/errors.ts";
import { readStep, type Settings } from "../../../js/lib/player/stage.ts";
import type { Position } from "../../../js/lib/position.ts";
import type { Doc, Kind, Options } from "../../../js/lib/wasm/stepladder.js";
import type { Engine } from "../../engine/engine.ts";
import { makeDoc, parseDoc } from "../../model/doc.ts";
import { fromLink } from "../../model/link.ts";
import { type Loop, RATES } from "../../model/player.ts";
import { END, START } from "../../model/position.ts";
import type { Choices } from "../../model/preferences.ts";
import { isNotation, LANGUAGES, type Notation, type View } from "../../model/view.ts";
import type { Parts } from "../../ui/parts.ts";

const PARTS = ["board", "sentence", "controls", "legend", "answer", "code", "tree"] as const;
export type PartName = (typeof PARTS)[number];

/** How a run is shown and played. None of it opens the run afresh. */
export interface Manner {
  parts: readonly PartName[];
  editable: boolean;
  /** The page that the link came from, if it names one. */
  site?: string;
  position?: Position;
  loop?: Loop;
  /** Steps a second. */
  speed?: number;
  language?: Notation;
}

/** The settings are sound, and still give no run. */
export class NothingToShow extends Error {
  constructor(readonly why: "nothing" | "program") {
    super(why);
  }
}

const wordsOf = (list: string | undefined): string[] => list?.match(/[^\s,]+/g) ?? [];

function readPosition(step: string): Position {
  const wanted = readStep(step);
  if (wanted === undefined) throw badOption("step", step, "0, 1, 2, …, last");
  return wanted === "last" ? END : String(wanted);
}

/** Vue writes a boolean into the attribute as a word. */
const asSwitch = (value: string | undefined): string | undefined =>
  value === "false" ? undefined : value === "true" ? "" : value;

/** An empty one is the whole run. */
export function readLoop(loop: string): Loop | undefined {
  const [, first, last] = /^(\d{1,3999})-(\d{1,3999})$/.exec(loop || `${START}-${END}`) ?? [];
  return first && last && BigInt(first) <= BigInt(last) ? { first: BigInt(first), last: BigInt(last) } : undefined;
}

function readSpeed(speed: string): number {
  const wanted = Number(speed);
  if (!(wanted > 0 && wanted < Infinity)) throw badOption("speed", speed, RATES.join(", "));
  const gap = (rate: number): number => Math.abs(Math.log(rate / wanted));
  return RATES.reduce((nearest, rate) => (gap(rate) < gap(nearest) ? rate : nearest));
}

function siteOf(link: string): string | undefined {
  const [address = "", fragment] = link.trim().split("#");
  if (!address || fragment === undefined) return undefined;
  try {
    const { protocol, href } = new URL(address, document.baseURI);
    return ["https:", "http:", "file:"].includes(protocol) ? href.replace(/\?embed.*/s, "") : undefined;
  } catch {
    return undefined;
  }
}

export function readManner(settings: Settings): Manner {
  const { parts, link, step, speed, theme, "code-language": language } = settings;
  const [editable, loop] = [asSwitch(settings.editable), asSwitch(settings.loop)];
  const usual: PartName[] = ["board", "sentence", "controls", ...(editable === undefined ? [] : ["answer" as const])];
  const range = loop === undefined ? undefined : readLoop(loop);
  if (loop && !range) throw badOption("loop", loop, "FIRST-LAST");
  if (language && !isNotation(language))
    throw badOption("code-language", language, [...Object.keys(LANGUAGES), "pseudocode"].join(", "));
  if (theme) oneOf("theme", theme, ["light", "dark"]);
  const chosen = wordsOf(parts).map((part) => oneOf("parts", part, PARTS));
  return {
    parts: chosen.length > 0 ? chosen : usual,
    editable: editable !== undefined,
    site: link && siteOf(link),
    position: step ? readPosition(step) : undefined,
    loop: range,
    speed: speed ? readSpeed(speed) : undefined,
    language: isNotation(language) ? language : undefined,
  };
}

/** What is absent is left to the reader's browser, or to the page around the player. */
export function choicesOf({ lang, theme }: Settings): Choices {
  const among = <T extends string>(value: string | undefined, ...known: T[]): T | undefined =>
    known.find((each) => each === value);
  return { locale: among(lang?.toLowerCase().split("-")[0], "en", "ko"), theme: among(theme, "light", "dark") };
}

function kindOf(engine: Engine, text: string, likely: Kind): Kind {
  const found = engine.call((wasm) => wasm.identify(text, likely));
  return (typeof found === "object" && "puzzles" in found && found.puzzles) || likely;
}

/** The text takes the place of the link's puzzle. The rest of the link holds if it is of the same kind. */
function readSource(engine: Engine, kinds: readonly Kind[], { link = "", text, puzzle }: Settings): View {
  const fragment = link.replace(/^[^#]*#/, "");
  const linked = fragment ? fromLink(engine, fragment) : undefined;
  if (!text) {
    if (!linked) throw new NothingToShow("nothing");
    return linked;
  }
  const kind = puzzle ? oneOf("puzzle", puzzle, kinds) : kindOf(engine, text, linked?.doc.kind ?? (kinds[0] as Kind));
  const kept = linked?.doc.kind === kind ? linked : undefined;
  return { ...kept, doc: parseDoc(engine, kind, text, kept?.doc.options), position: START };
}

/** Two algorithms give two boards. */
export function readView(engine: Engine, { puzzles }: Parts, settings: Settings): View {
  const { algorithm, budget, check, prune } = settings;
  const view = readSource(engine, Object.keys(puzzles) as Kind[], settings);
  // Rust refuses an option that it does not know.
  const withOptions = (name: string | undefined): Doc =>
    makeDoc(engine, view.doc.kind, view.doc.puzzle, {
      ...view.doc.options,
      ...(name && { algorithm: name }),
      ...(budget && { budget }),
      ...(check && { check }),
      ...(prune && { prune }),
    } as Options);
  const names = wordsOf(algorithm);
  if (names.length > 2) throw badOption("algorithm", algorithm, "NAME, NAME NAME");
  const pair = names.length > 1 ? names.map((name) => ({ options: withOptions(name).options })) : undefined;
  const runs: View["runs"] = algorithm ? pair : view.runs;
  if (runs?.some(({ program }) => program)) throw new NothingToShow("program");
  return { ...view, doc: withOptions(names[0]), runs };
}
