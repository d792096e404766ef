import type { Setting } from "../../model/view.ts";

export const ID = "program";

/** The user's program alone on the board, over their drawing. */
export const OWN_RUN: Setting = { visit: "activity", runs: [{ program: true }], tab: undefined, overlay: undefined };

export const isSourceFile = (name: string): boolean => /\.(py|c|cc|cpp|cxx|java)$/i.test(name);
