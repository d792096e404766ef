// What Visual Studio takes and a judge refuses. It is rewritten so that the answers can be judged, and noted.
import type { Finding } from "./refusals.ts";
import { after, before, type Edits, includedBy, isMember, isName, type Token } from "./tokens.ts";

/** For each name, what a judge wants. Where that takes other arguments, prelude.h has a macro with `__vs` before the name. */
export const INSTEAD: Record<string, string> = {
  ...Object.fromEntries(
    "scanf sscanf fscanf printf fprintf sprintf fopen freopen strcpy strcat memcpy"
      .split(" ")
      .map((name) => [`${name}_s`, name]),
  ),
  gets_s: "fgets",
  __int64: "long long",
  _tmain: "main",
  _TCHAR: "char",
};
const HAS_MACRO = /^((sprintf|fopen|freopen|strcpy|strcat|memcpy|gets)_s|_?getch)$/;
export const WINDOWS_HEADER = /^(stdafx|pch|conio|windows|tchar)\.h$/i;

export function mendHabits(tokens: Token[], edits: Edits): Finding[] {
  const isDefinition = (token: Token): boolean =>
    before(token) === "define" ||
    (token.text !== "_tmain" &&
      !token.parent &&
      !token.isInDirective &&
      isName(before(token)) &&
      /^[(;]$/.test(after(token)));
  const own = new Set(tokens.filter(isDefinition).map(({ text }) => text));
  const findings: Finding[] = [];
  for (const token of tokens) {
    const { text } = token;
    const header = includedBy(token) ?? "";
    if (WINDOWS_HEADER.test(header)) {
      edits.replace(token, "");
      findings.push({ token, kind: "windows-header", name: header });
    } else if (text === "void" && !token.parent && /^(_t)?main$/.test(after(token))) {
      edits.replace(token, "signed");
      findings.push({ token, kind: "void-main" });
    } else if (!own.has(text) && !isMember(token) && (Object.hasOwn(INSTEAD, text) || HAS_MACRO.test(text))) {
      const isInCondition = token.isInDirective && /^(ifn?def|defined|undef)$/.test(before(token));
      if (isInCondition || (HAS_MACRO.test(text) && after(token) !== "(")) continue;
      edits.replace(token, HAS_MACRO.test(text) ? `__vs_${text.replace(/^_/, "")}` : (INSTEAD[text] ?? text));
      findings.push({ token, kind: "visual-studio", name: text });
    }
  }
  return findings;
}
