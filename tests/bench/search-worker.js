// Searches a ladder with no budget as the page's worker does, and posts each report until it is ended.
import { parentPort, workerData } from "node:worker_threads";
import { wasm } from "./engine.js";
import { cpuMilliseconds } from "./measure.js";

const start = cpuMilliseconds();
/** @param {import("../../js/lib/wasm/stepladder.js").Bounds} bounds */
const post = (bounds) => parentPort?.postMessage({ ...bounds, time: cpuMilliseconds() - start });

const doc = { kind: /** @type {const} */ ("ladder"), puzzle: wasm.parse("ladder", workerData) };
const solution = wasm.solve({ ...doc, options: { budget: "unlimited" } }, post);
if ("added" in solution) post({ atLeast: solution.answer, atMost: solution.answer, added: solution.added });
