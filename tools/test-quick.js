// The tests for the inner loop: no browser, no other compilers, and no optimised build.
import { build } from "./lib/build.js";
import { run, say } from "./lib/shell.js";

/** These generate and judge thousands of puzzles, which takes longer than all the other Rust tests together. */
const SLOW_RUST_TESTS = ["judge::", "debug::"];
const NODE_TESTS = ["docs", "layers", "library", "messages", "render"];

const names = process.argv.slice(2);
say("Rust tests");
const filter = names.length > 0 ? names : SLOW_RUST_TESTS.flatMap((name) => ["--skip", name]);
run("cargo", ["test", "--locked", "--lib", "--quiet", "--", ...filter]);

if (names.length === 0) {
  await build("quick");
  say("Library tests");
  run(process.execPath, ["--test", "--test-reporter=dot", ...NODE_TESTS.map((name) => `tests/node/${name}.test.js`)]);
}
