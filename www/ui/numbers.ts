export * from "../../lib/words/numbers.ts";
