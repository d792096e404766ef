import type { Example } from "../../ui/puzzle.ts";

/** `rows` is each row's digits, separated by spaces. */
export function cityText(rows: string): string {
  const lines = rows.trim().split(/\s+/);
  return `${lines.length} ${lines[0]?.length}\n${lines.join("\n")}\n`;
}

export const emptyCity = (rows: number, columns: number): string => cityText(`${"0".repeat(columns)} `.repeat(rows));

export const examples = [
  { id: "smallTown", text: cityText("00000 00201 01000 00200") },
  { id: "open", text: emptyCity(5, 6) },
  { id: "crossing", text: cityText("000 020 000") },
  { id: "cutOff", text: cityText("00010 00210 02100 11000") },
  { id: "oneCell", text: emptyCity(1, 1) },
  { id: "modulus", text: emptyCity(15, 15) },
  { id: "contest", text: emptyCity(500, 500), options: { algorithm: "dfs" } },
] as const satisfies Example[];
