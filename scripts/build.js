import { build } from "./lib/build.js";

await build({ quick: process.argv.includes("--quick") });
