export * from "../../js/lib/words/numbers.ts";
