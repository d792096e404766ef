import type { Verdict } from "../../lib/wasm/stepladder.js";

const FAULT_FOUND = 1;
const OTHERS: Partial<Record<Verdict, number>> = { pass: 0, "not-run": 2, incomplete: 3 };

export const exitCodeOf = (verdict: Verdict): number => OTHERS[verdict] ?? FAULT_FOUND;
