// `import "stepladder/player"`. A bundler puts the stage in a file of its own, which is fetched when it is needed.
import { definePlayer } from "./element.ts";

export type { StepladderPlayer, StepladderPlayerEventMap } from "./types.ts";

definePlayer(async () => (await import("./bundled-stage.js")).start());
