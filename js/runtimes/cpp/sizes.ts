// Gives `long` and sizes the 64 bits that they have on a judge. The names that it writes are in prelude.h.
import { after, before, type Edits, isInStd, isMember, isName, type Token } from "./tokens.ts";

const SIZES = /^(size|length|capacity|count)$/;
const POSITIONS = /^(r?find|find_(first|last)_(not_)?of|npos)$/;

const isLoneLong = (token: Token): boolean =>
  token.text === "long" && ![before(token), after(token)].some((text) => /^(long|double)$/.test(text));

export function widenLongs(tokens: Token[], edits: Edits): void {
  const widens = tokens.some((token) => isLoneLong(token) || token.text === "size_t");
  for (const token of tokens) {
    const { text } = token;
    if (isLoneLong(token)) edits.replace(token, "long long");
    if (/^((\d[\d']*|0x[\da-f']+)u?|__builtin_(popcount|clz|ctz))l$/i.test(text))
      edits.surround(token, "", text.slice(-1));
    if (/^U?LONG_M(AX|IN)$/.test(text)) edits.replace(token, text.replace("LONG", "LLONG"));
    if (widens && text.startsWith('"')) edits.replace(token, text.replace(/(%[-+ \d]*)l([diux])/g, "$1ll$2"));
  }
}

/** A judge's `printf` takes a size for `%d`. Here it must stay as narrow as that. */
function isPrintedNarrow({ parent }: Token, edits: Edits): boolean {
  if (!/printf(_s)?$/.test(parent?.previous?.text ?? "")) return false;
  let format = parent;
  while (format && format !== parent?.partner && !format.text.startsWith('"')) format = format.next;
  return !format || !/%[-+ \d]*ll/.test(edits.text(format));
}

export function widenSizes(tokens: Token[], edits: Edits, isCpp: boolean): void {
  const has = (word: string): boolean => tokens.some(({ text }) => text === word);
  // A `size_type` stays narrow, and must still equal `npos`.
  const hasPositions = has("string") && !has("size_type");
  for (const token of tokens) {
    const { text } = token;
    if (text === "size_t") edits.replace(token, "__size64");
    if (text === "SIZE_MAX" && !token.isInDirective) edits.replace(token, "(~0ULL)");
    if (text.startsWith('"')) edits.replace(token, edits.text(token).replace(/(%[-+ \d]*)z([diux])/g, "$1ll$2"));
    if (isPrintedNarrow(token, edits)) continue;

    const isCall = after(token) === "(";
    const isDeclared = isName(before(token)) && before(token) !== "return";
    if (text === "sizeof" || (text === "strlen" && isCall && !isDeclared && !isMember(token))) {
      const start = isInStd(token) ? token.previous?.previous : token;
      if (start && before(start) !== "::") edits.surround(start, "(__size64)");
    }
    if (!isCpp || !(SIZES.test(text) || (hasPositions && POSITIONS.test(text)))) continue;
    const end =
      text === "npos" ? /^(::|\.)$/.test(before(token)) && token : isCall && isMember(token) && token.next?.partner;
    if (end && !/^(\.|->|\[|\()$/.test(after(end))) edits.surround(end, "", "->*__Wide() ");
  }
}
