import { build } from "./lib/build.js";
import { run } from "./lib/shell.js";

await build("local");
run(process.execPath, ["dist/cli/main.js", "open", ...process.argv.slice(2)]);
