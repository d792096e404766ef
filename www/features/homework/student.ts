// Who a student is: the name or number that they typed. Both need the full module.
import type { Engine } from "../../engine/engine.ts";

/** As it is shown. */
export const tidyName = (engine: Engine, typed: string): string => engine.callFull((wasm) => wasm.tidyName(typed));

/** Equal for two ways of typing one name. */
export const studentKey = (engine: Engine, name: string): string => engine.callFull((wasm) => wasm.studentKey(name));
