import { build } from "./lib/build.js";
import { TARGET } from "./lib/setup.js";
import { output, run, runTool, say } from "./lib/shell.js";

// The type check reads the declarations that the build generates.
await build();
if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}

say("rustfmt");
for (const folder of [".", "tests/fuzz", "tools/bindgen"]) {
  run("cargo", ["fmt", "--all", "--check", "--manifest-path", `${folder}/Cargo.toml`]);
}
say("Clippy");
for (const target of [[], ["--target", TARGET]]) {
  run("cargo", ["clippy", "--locked", "--all-targets", ...target, "--", "-D", "warnings"]);
}
say("Biome");
runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
say("TypeScript");
for (const project of ["tsconfig.json", "www/features/offline/tsconfig.json"])
  runTool("typescript/bin/tsc", ["-p", project]);
