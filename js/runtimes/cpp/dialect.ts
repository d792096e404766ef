// Rewrites what g++ on a 64-bit judge takes into what Clang for wasm32 takes. Every line keeps its number.
import type { Note } from "../runtime.ts";
import { FOREIGN_HEADER } from "./foreign.ts";
import { mendHabits, WINDOWS_HEADER } from "./habits.ts";
import { type Finding, homeOf, isGlobalVariable, refusals } from "./refusals.ts";
import { widenLongs, widenSizes } from "./sizes.ts";
import { after, before, Edits, includedBy, isInStd, isMember, lead, type Token, tokenize } from "./tokens.ts";

/** Ends a name of the program's own that the library also has. It is dropped wherever the name is shown. */
export const OWN = "__own";

/** libc++ declares these from more headers than libstdc++ does. Renaming them at once saves a second compile. */
const OFTEN_TAKEN = new Set(
  `visit array map set list queue stack deque vector hash size data count rank next prev left right min max end begin
  move copy fill find search remove reverse distance empty ref ignore byte function sample plus minus less greater
  ratio unique merge apply tuple pair bitset string`.split(/\s+/),
);

export interface Mends {
  clashes: Set<string>;
  /** The lines on which an array of variable length has an initialiser. */
  bareArrays: Set<number>;
  /** Sizes keep their 32 bits, since the program does not compile with 64. */
  narrow: boolean;
}

export class Source {
  readonly #tokens: Token[];
  readonly words: Set<string>;

  constructor(
    readonly code: string,
    private readonly isCpp: boolean,
  ) {
    this.#tokens = tokenize(code);
    this.words = new Set(this.#tokens.map(({ text }) => text));
  }

  /** Global variables that are likely to clash with the library. */
  likelyClashes(): string[] {
    if (!this.isCpp) return [];
    return this.#tokens
      .filter((token) => OFTEN_TAKEN.has(token.text) && isGlobalVariable(token))
      .map(({ text }) => text);
  }

  /** Such a header may have brought in anything. */
  get hasWindowsHeader(): boolean {
    return this.#tokens.some((token) => WINDOWS_HEADER.test(includedBy(token) ?? ""));
  }

  get hasMain(): boolean {
    return this.#tokens.some((token) => /^(_t)?main$/.test(token.text) && !token.parent && after(token) === "(");
  }

  /** How to call a function `solution` that has this many parameters, if there is one. In C, the array's sizes may follow. */
  solution(parameters: number): { callee: string; takesVector: boolean; sizes: number } | undefined {
    const joined = this.#tokens.map(({ text }) => (text.startsWith('"') ? '""' : text)).join(" ");
    for (const [, result, list = ""] of joined.matchAll(/(\w+) solution \( ([^()]*) \) (?:const )?\{/g)) {
      const takesVector = !/\* (\*|\w+ \[)/.test(list);
      const sizes = list.split(",").length - parameters;
      if (result === "void" || sizes < 0 || sizes > (takesVector ? 0 : 2)) continue;
      const callee = /\b(class|struct) Solution \{/.test(joined) ? "Solution().solution" : "solution";
      return { callee, takesVector, sizes };
    }
    return undefined;
  }

  rewritten({ clashes, bareArrays, narrow }: Mends): string {
    const tokens = this.#tokens;
    const edits = new Edits(this.code, tokens);
    for (const token of tokens) {
      const { text } = token;
      if (text === "__gcd") edits.replace(token, "__gnu_gcd");
      const lacksType = !token.parent && !token.isInDirective && /^[;}]?$/.test(before(token));
      if (text === "main" && lacksType) edits.replace(token, "signed main");
      if (FOREIGN_HEADER.test(includedBy(token) ?? "")) edits.replace(token, "#include <stand-in.h>");
      // The library's members are called. A field of that name is the program's own, and is renamed with it.
      const isLibrarys = (isMember(token) && after(token) === "(") || isInStd(token);
      if (clashes.has(text) && !isLibrarys) edits.replace(token, text + OWN);
    }
    widenLongs(tokens, edits);
    if (!narrow) widenSizes(tokens, edits, this.isCpp);
    if (this.isCpp) for (const end of functionEnds(tokens)) edits.surround(end, "__AT_END ");
    for (const finding of [...mendHabits(tokens, edits), ...(this.isCpp ? refusals(tokens) : [])]) mark(finding, edits);
    const lines = String(edits).split("\n");
    return lines.map((line, index) => (bareArrays.has(index + 1) ? clearedByHand(line) : line)).join("\n");
  }
}

/** Has Clang print the note, so that there is none for code that an `#if` leaves out. */
function mark({ token, kind, name = "" }: Finding, edits: Edits): void {
  edits.surround(token, `_Pragma("message \\"@note ${kind} ${token.line} ${name}\\"") `);
}

/** The first of each that Clang printed. */
export function notesIn(log: string): Note[] {
  const notes = [...log.matchAll(/warning: @note (\S+) (\d+) ([\w.]*)/g)].map(([, kind = "", line, name]) => ({
    kind,
    line: Number(line),
    name,
  }));
  const about = ({ kind, name = "" }: Note): string => `${kind} ${kind === "missing-header" ? homeOf(name) : name}`;
  return notes.filter((note, at) => notes.findIndex((other) => about(other) === about(note)) === at);
}

/** The closing braces of the functions and lambdas that may have a result. */
function functionEnds(tokens: Token[]): Token[] {
  return tokens.flatMap((open) => {
    const { previous: name, parent } = open;
    if (open.text !== "(" || open.isInDirective || !name) return [];
    let body = open.partner?.next;
    while (body && /^(const|noexcept|mutable|override)$/.test(body.text)) body = body.next;
    const hasArrow = body?.text === "->";
    if (hasArrow) while (body && /^(\w+|->|::|[<>,*&])$/.test(body.text)) body = body.next;
    if (body?.text !== "{" || !body.partner || before(name) === "void" || name.text === "main") return [];
    const isAmongDeclarations = !parent || /\b(struct|class|namespace)\b[^()=]*$/.test(lead(parent));
    const isCast = name.text === "=" && !/\boperator\b/.test(lead(open));
    return (name.text === "]" && hasArrow) || (isAmongDeclarations && !isCast) ? [body.partner] : [];
  });
}

/** Turns `int a[n] = {0};` into a declaration and a `memset`. Any other initialiser is left to be refused. */
function clearedByHand(line: string): string {
  const clears: string[] = [];
  const zeroed = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*(?:\{\s*)+(?:0|false)?[\s,]*(?:\}[\s]*,?\s*(?=\}))*\}|;/g;
  return line.replace(zeroed, (match, name?: string, sizes?: string) => {
    if (!name) return match + clears.splice(0).join("");
    clears.push(` __builtin_memset(${name}, 0, sizeof ${name});`);
    return name + sizes;
  });
}
