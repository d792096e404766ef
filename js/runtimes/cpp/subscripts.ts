// Finds in the source the array that a bad index was given to: `ladder`, or `ladder[j]`.
import type { CompiledType as Type } from "../../lib/wasm/stepladder.js";
import type { Site } from "./checks.ts";
import { OWN } from "./dialect.ts";
import type { Program } from "./program.ts";
import { isMember, isName, type Token, tokenize } from "./tokens.ts";

export class Subscripts {
  #tokens: Token[] | undefined;
  readonly #found = new Map<string, string | undefined>();

  constructor(private readonly program: Program) {}

  /** The library's checks give only a length. An array is named only if nothing else on the line could be meant. */
  arrayAt(line: number, called: number | undefined, seen: Site | number): string | undefined {
    this.#tokens ??= tokenize(this.program.code);
    const key = JSON.stringify([line, called, seen]);
    if (this.#found.has(key)) return this.#found.get(key);
    const brackets = this.#tokens.filter((token) => token.line === line && token.text === "[");
    const typeAt = (bracket: Token): Type | undefined => this.#subscripted(bracket, called);
    const fitting =
      typeof seen === "number"
        ? brackets.filter((bracket) => mayBeLibrarys(typeAt(bracket), seen))
        : chainFrom(brackets[this.#bracketsBefore(line, seen.column)]).filter((bracket) =>
            this.#hasLengths(typeAt(bracket), seen.lengths),
          );
    const texts = new Set(fitting.map((bracket) => typeAt(bracket) && this.#textBefore(bracket)));
    this.#found.set(key, texts.size === 1 ? [...texts][0] : undefined);
    return this.#found.get(key);
  }

  /** Rewriting moves the columns, but adds no bracket. It is -1 if no subscripted name is there, as in a macro. */
  #bracketsBefore(line: number, column: number): number {
    const bytes = new TextEncoder().encode(this.program.rewritten.split("\n")[line - 1]);
    const [head = "", tail = ""] = [bytes.slice(0, column - 1), bytes.slice(column - 1)].map((part) =>
      new TextDecoder().decode(part),
    );
    return /^([\p{L}\p{N}_.\s]|->)+\[/u.test(tail) ? tokenize(head).filter(({ text }) => text === "[").length : -1;
  }

  #within(type: Type | undefined): Type | undefined {
    const form = type?.form;
    if (form?.kind === "keyed") return this.program.layout.types[form.value ?? -1];
    return form && this.program.layout.types["of" in form ? form.of : "to" in form ? form.to : -1];
  }

  #hasLengths(type: Type | undefined, [length, ...rest]: string[]): boolean {
    const form = type?.form;
    if (!form?.kind.endsWith("array")) return length === undefined;
    const fits = form.kind === "array" ? String(form.length) === length : length !== undefined;
    return fits && this.#hasLengths(this.#within(type), rest);
  }

  /** The type of what stands before a bracket. */
  #subscripted({ previous }: Token, called: number | undefined): Type | undefined {
    if (!previous) return undefined;
    if (previous.text === "]") return previous.partner && this.#within(this.#subscripted(previous.partner, called));
    const { types, globals, functions } = this.program.layout;
    const named = isMember(previous)
      ? types.flatMap(({ form }) => (form.kind === "record" ? form.fields : []))
      : [...(functions[called ?? -1]?.variables ?? []), ...globals];
    return types[named.find(({ name }) => name.replace(OWN, "") === previous.text)?.of ?? -1];
  }

  #textBefore(bracket: Token): string | undefined {
    let start = bracket.previous;
    while (start && (start.text === "]" || isMember(start))) {
      start = start.text === "]" ? start.partner?.previous : start.previous?.previous;
    }
    return start && isName(start.text)
      ? this.program.code.slice(start.at, bracket.at).replace(/\s+/g, " ").trim()
      : undefined;
  }
}

/** The opening brackets of `[i][j].cells[k]`. */
function chainFrom(token: Token | undefined): Token[] {
  if (token?.text === "[") return [token, ...chainFrom(token.partner?.next)];
  return token?.next && isMember(token.next) ? chainFrom(token.next.next) : [];
}

/** The layout does not tell `std::array` from a built-in one. */
function mayBeLibrarys(type: Type | undefined, length: number): boolean {
  if (type?.form.kind === "array") return type.form.length === length;
  return !/^(variable-array|pointer|keyed)$/.test(type?.form.kind ?? "");
}
