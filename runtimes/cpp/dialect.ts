// Rewrites what g++ on a 64-bit judge takes into what Clang for wasm32 takes. Every line keeps its number.

/** Ends a name of the program's own that the library also has. It is dropped wherever the name is shown. */
export const OWN = "__own";

const TOKEN =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|^[ \t]*#[ \t]*(?:include|pragma).*|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|\d[\w.']*|'(?:\\.|[^'\\\n])*'|[\p{L}_$][\p{L}\p{N}_$]*|::|->|\S/gmu;

/** libc++ declares these from more headers than libstdc++ does. Renaming them at once saves a second compile. */
const OFTEN_TAKEN = new Set(
  `visit array map set list queue stack deque vector hash size data count rank next prev left right min max end begin
  move copy fill find search remove reverse distance empty ref ignore byte function sample plus minus less greater
  ratio unique merge apply tuple pair bitset string`.split(/\s+/),
);

interface Token {
  text: string;
  at: number;
}

function tokenize(code: string): Token[] {
  const tokens = [...code.matchAll(TOKEN)].map((match) => ({ text: match[0], at: match.index }));
  return tokens.filter(({ text }) => !/^\/[/*]/.test(text));
}

export class Source {
  readonly #tokens: Token[];
  readonly words: Set<string>;

  constructor(readonly code: string) {
    this.#tokens = tokenize(code);
    this.words = new Set(this.#tokens.map(({ text }) => text));
  }

  #text(index: number): string {
    return this.#tokens[index]?.text ?? "";
  }

  /** The indices of the tokens that lie outside all brackets. */
  *#topLevel(): Generator<number> {
    let depth = 0;
    for (const [index, { text }] of this.#tokens.entries()) {
      if (/^[)\]}]$/.test(text)) depth--;
      if (depth === 0) yield index;
      if (/^[([{]$/.test(text)) depth++;
    }
  }

  /** Global variables that are likely to clash with the library. */
  likelyClashes(): string[] {
    const declared = [...this.#topLevel()].filter(
      (index) => /^(\w+|[>,*])$/.test(this.#text(index - 1)) && /^[[=;,]$/.test(this.#text(index + 1)),
    );
    return declared.map((index) => this.#text(index)).filter((name) => OFTEN_TAKEN.has(name));
  }

  get hasMain(): boolean {
    return [...this.#topLevel()].some((index) => this.#text(index) === "main" && this.#text(index + 1) === "(");
  }

  /** How to call a function `solution` that has this many parameters, if there is one. */
  solution(parameters: number): { callee: string; takesVector: boolean } | undefined {
    const joined = this.#tokens.map(({ text }) => (text.startsWith('"') ? '""' : text)).join(" ");
    for (const [, result, list = ""] of joined.matchAll(/(\w+) solution \( ([^()]*) \) (?:const )?\{/g)) {
      if (result === "void" || list.split(",").length !== parameters) continue;
      const callee = /\b(class|struct) Solution \{/.test(joined) ? "Solution().solution" : "solution";
      return { callee, takesVector: !/\* (\*|\w+ \[)/.test(list) };
    }
    return undefined;
  }

  /** `bareArrays` are the lines on which an array of variable length has an initialiser. */
  rewritten(clashes: Set<string>, bareArrays: Set<number>): string {
    const isLoneLong = (index: number): boolean =>
      this.#text(index) === "long" && ![-1, 1].some((step) => /^(long|double)$/.test(this.#text(index + step)));
    const widens = this.#tokens.some((_, index) => isLoneLong(index));
    const top = new Set(this.#topLevel());

    const replacement = (text: string, index: number): string => {
      const before = this.#text(index - 1);
      if (isLoneLong(index)) return "long long";
      if (/^(\d[\d']*|0x[\da-f']+)u?l$/i.test(text)) return text + text.slice(-1);
      if (/^U?LONG_M(AX|IN)$/.test(text)) return text.replace("LONG", "LLONG");
      if (widens && text.startsWith('"')) return text.replace(/(%[-+ \d]*)l([diux])/g, "$1ll$2");
      if (text === "__gcd") return "__gnu_gcd";
      if (text === "main" && top.has(index) && /^([;}]?$|\s*#)/.test(before)) return "signed main";
      // The library's members are called. A field of that name is the program's own, and is renamed with it.
      const isMethod = (before === "." || before === "->") && this.#text(index + 1) === "(";
      const isLibrarys = isMethod || (before === "::" && this.#text(index - 2) === "std");
      return clashes.has(text) && !isLibrarys ? text + OWN : text;
    };

    let [code, end] = ["", 0];
    for (const [index, { text, at }] of this.#tokens.entries()) {
      code += this.code.slice(end, at) + replacement(text, index);
      end = at + text.length;
    }
    const lines = (code + this.code.slice(end)).split("\n");
    return lines.map((line, index) => (bareArrays.has(index + 1) ? clearedByHand(line) : line)).join("\n");
  }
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
