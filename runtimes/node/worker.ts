import { parentPort } from "node:worker_threads";
import { serve } from "../worker.ts";

const answer = serve({
  pyodide: async (_, options) => (await import("pyodide")).loadPyodide(options),
  // The package's declarations leave out `runClang`.
  clang: () => import("@yowasp/clang") as never,
});
parentPort?.on("message", async (request) => parentPort?.postMessage(await answer(request)));
