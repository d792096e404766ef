// The build makes this module from www/app/stage.ts.
import type { Mount } from "./stage.ts";

export function start(): Promise<Mount>;
