// The built library, as users get it. Its types come from the sources, so that the type check needs no build of dist/.
import { importBuilt } from "../../tools/lib/shell.js";

/** @type {typeof import("../../js/lib/node.ts")} */
export const { City, Ladder, init } = await importBuilt("lib/node.js");
await init();

/** @type {typeof import("../../js/lib/wasm/stepladder.js")} */
export const wasm = await importBuilt("lib/wasm/stepladder.js");
// Once loaded, this gives the exports of the running instance.
const { memory } = wasm.initSync({ module: new Uint8Array() });

/** Wasm memory never shrinks, so this is also the peak. */
export const memoryBytes = () => memory.buffer.byteLength;
