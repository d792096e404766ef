import { build } from "./lib/build.js";

await build(process.argv.includes("--quick") ? "quick" : "release");
