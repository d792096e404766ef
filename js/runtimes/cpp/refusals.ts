// What libc++ lets through and g++ would refuse. Where the tokens leave a doubt, nothing is said.
import { DECLARED, HOMES } from "./libstdcxx.ts";
import { after, before, includedBy, isInStd, isMember, isName, lead, mayBeDeclared, type Token } from "./tokens.ts";

/** It becomes a note if the preprocessor keeps its token. */
export interface Finding {
  token: Token;
  kind: string;
  name?: string;
}

export const homeOf = (name: string): string | undefined =>
  Object.keys(HOMES).find((header) => HOMES[header]?.split(" ").includes(name));

const isUnqualified = (token: Token): boolean => !isMember(token) && before(token) !== "::";

/** Whether it is plainly the library's that is meant. */
function isLibrarys(uses: Token[], name: string, home: string): boolean {
  if (/^(cin|cout|string|[A-Z_]+)$/.test(name)) {
    return !uses.some((use) => after(use) === "=" || (mayBeDeclared(use) && !/^(const|typedef)$/.test(before(use))));
  }
  if (home === name || /^(pair|function|priority_queue)$/.test(name)) {
    return uses.every((use) => after(use) === "<" && !/^(struct|class|using|define)$/.test(before(use)));
  }
  return uses.every((use) => after(use) === "(" && !mayBeDeclared(use));
}

export function refusals(tokens: Token[]): Finding[] {
  const includes = tokens.filter(({ text }) => /^\s*#\s*include/.test(text));
  const headers = includes.map((token) => new Map(Object.entries(DECLARED)).get(includedBy(token) ?? ""));
  const declaredIn = (scope: "std" | "global"): Set<string> =>
    new Set(headers.flatMap((header) => header?.[scope].split(" ") ?? []));
  const [inStd, global] = [declaredIn("std"), declaredIn("global")];
  const byName = new Map<string, Token[]>();
  for (const token of tokens) {
    if (!isName(token.text) || !(isUnqualified(token) || isInStd(token))) continue;
    byName
      .set(token.text, byName.get(token.text) ?? [])
      .get(token.text)
      ?.push(token);
  }

  function missingHeader(name: string, uses: Token[]): Finding[] {
    const home = homeOf(name);
    if (!home || headers.includes(undefined) || inStd.has(name) || global.has(name)) return [];
    // A call within a template that is never used need not be declared.
    const mayDepend = byName.has("template") && uses.some((use) => after(use) === "(");
    if (mayDepend || !isLibrarys(uses, name, home)) return [];
    return uses.filter((use) => !use.isInDirective).map((token) => ({ token, kind: "missing-header", name }));
  }

  const lastInclude = includes.at(-1)?.at ?? 0;
  const areIncludesSure = !tokens.some(
    (token) => token.at < lastInclude && before(token) === "#" && /^if/.test(token.text),
  );
  const opensStd = byName
    .get("std")
    ?.find((token) => before(token) === "namespace" && after(token) === ";" && !token.parent);

  function clash(name: string, all: Token[]): Finding[] {
    const uses = all.filter(isUnqualified);
    const [first, ...rest] = uses;
    if (!first || !areIncludesSure || !isGlobalVariable(first)) return [];
    if (global.has(name) && !/^(assert|[A-Z_]+)$/.test(name)) return [{ token: first, kind: "taken-name", name }];
    const mayBeShadowed = rest.some(
      (use) => mayBeDeclared(use) || (use.parent?.text === "[" && before(use.parent) === "auto"),
    );
    if (!inStd.has(name) || !opensStd || mayBeShadowed) return [];
    const ambiguous = rest.filter((use) => use.at > Math.max(opensStd.at, lastInclude) && !use.isInDirective);
    return ambiguous.map((token) => ({ token, kind: "taken-name", name }));
  }

  return [...byName].flatMap(([name, uses]) => [...missingHeader(name, uses), ...clash(name, uses)]);
}

export const isGlobalVariable = (token: Token): boolean =>
  !token.parent &&
  !token.isInDirective &&
  mayBeDeclared(token) &&
  !/^(struct|class|enum|namespace|typename)$/.test(before(token)) &&
  /^[[=;,]$/.test(after(token)) &&
  !lead(token).startsWith("template");
