import { parentPort } from "node:worker_threads";
import { serve } from "../worker.ts";

const answer = serve({
  pyodide: async (_, options) => (await import("pyodide")).loadPyodide(options),
});
parentPort?.on("message", async (request) => parentPort?.postMessage(await answer(request)));
