// A C or C++ source as a row of tokens, and changes to them that leave every line its number.

const TOKEN =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|^[ \t]*#[ \t]*(?:include(?:[ \t]*(?:<.*?>|".*?"))?|pragma.*)|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|\d[\w.']*|'(?:\\.|[^'\\\n])*'|[\p{L}_$][\p{L}\p{N}_$]*|::|->|\S/gmu;
const DIRECTIVE = /^[ \t]*#(?:\\\r?\n|.)*/gm;
/** After these comes an expression. After any other word, a name is being declared. */
const BEFORE_EXPRESSION = /^(return|else|do|case|throw|and|or|not|sizeof|delete)$/;

export const isName = (text: string): boolean => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(text);

export interface Token {
  text: string;
  at: number;
  line: number;
  isInDirective: boolean;
  /** The bracket within which it lies. */
  parent?: Token;
  /** For a bracket, the other of the pair. */
  partner?: Token;
  previous?: Token;
  next?: Token;
}

export function tokenize(code: string): Token[] {
  const directives = [...code.matchAll(DIRECTIVE)].map(({ index, 0: text }) => ({ index, end: index + text.length }));
  const tokens: Token[] = [];
  let [line, counted] = [1, 0];
  let parent: Token | undefined;
  for (const { index: at, 0: text } of code.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(text)) continue;
    for (; counted < at; counted++) if (code[counted] === "\n") line++;
    const isInDirective = directives.some(({ index, end }) => index <= at && at < end);
    const token: Token = { text, at, line, isInDirective, parent, previous: tokens.at(-1) };
    if (token.previous) token.previous.next = token;
    if (/^[([{]$/.test(text)) parent = token;
    if (/^[)\]}]$/.test(text) && parent) {
      [token.partner, parent.partner] = [parent, token];
      parent = token.parent = parent.parent;
    }
    tokens.push(token);
  }
  return tokens;
}

/** The text of the token before it. A directive is no part of the code that follows it. */
export const before = ({ previous, isInDirective }: Token): string =>
  previous && (isInDirective || !previous.isInDirective) ? previous.text : "";
export const after = ({ next }: Token): string => next?.text ?? "";
export const isMember = (token: Token): boolean => /^(\.|->)$/.test(before(token));
export const isInStd = (token: Token): boolean => before(token) === "::" && token.previous?.previous?.text === "std";
export const includedBy = ({ text }: Token): string | undefined => /^\s*#\s*include\s*[<"](.*)[>"]/.exec(text)?.[1];

/** Where the tokens cannot tell, it is taken to be. */
export function mayBeDeclared(token: Token): boolean {
  const word = before(token);
  if (isName(word)) return !BEFORE_EXPRESSION.test(word);
  if (word === ",") return !/^[([]$/.test(token.parent?.text ?? "") || token.parent?.previous?.text === "for";
  return /^[>*&]$/.test(word);
}

/** The texts from the start of its statement up to it, with spaces between. */
export function lead({ previous }: Token): string {
  const texts: string[] = [];
  for (let token = previous; token && !token.isInDirective && !/^[;{}]$/.test(token.text); token = token.previous) {
    texts.unshift(token.text);
  }
  return texts.join(" ");
}

export class Edits {
  readonly #texts = new Map<Token, string>();

  constructor(
    private readonly code: string,
    private readonly tokens: Token[],
  ) {}

  text(token: Token): string {
    return this.#texts.get(token) ?? token.text;
  }

  replace(token: Token, text: string): void {
    this.#texts.set(token, text);
  }

  surround(token: Token, prefix: string, suffix = ""): void {
    this.replace(token, prefix + this.text(token) + suffix);
  }

  toString(): string {
    let [code, end] = ["", 0];
    for (const token of this.tokens) {
      code += this.code.slice(end, token.at) + this.text(token);
      end = token.at + token.text.length;
    }
    return code + this.code.slice(end);
  }
}
