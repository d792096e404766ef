import { parentPort } from "node:worker_threads";
import { serve } from "../worker.ts";
import { pythonInRealm } from "./realm/host.ts";

const answer = serve({
  python: pythonInRealm(),
  // The package's declarations leave out `runClang`.
  clang: () => import("@yowasp/clang") as never,
});
parentPort?.on("message", async (request) => parentPort?.postMessage(await answer(request)));
