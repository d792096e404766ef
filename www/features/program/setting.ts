import type { Setting } from "../../../js/lib/wasm/stepladder.js";

export const ID = "program";

/** The user's program alone on the board, over their drawing. */
export const OWN_RUN: Setting = { visit: "activity", runs: [{ program: true }], tab: undefined, overlay: undefined };

/** What the file that checks a Java program writes. The page must know it before it fetches anything for Java. */
export const seemsJavaRun = (text: string): boolean => /^\s*stepladder-java-run/.test(text);

export const isSourceFile = (name: string): boolean => /\.(py|ipynb|c|cc|cpp|cxx|java)$/i.test(name);
