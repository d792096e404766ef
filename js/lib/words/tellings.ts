import type { Kind } from "../wasm/stepladder.js";
import { telling as city } from "./city.ts";
import { telling as ladder } from "./ladder.ts";
import type { Telling } from "./telling.ts";

export const TELLINGS: Record<Kind, Telling> = { ladder, city };
