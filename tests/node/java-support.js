// What the tests of Java share.
import { after, before, describe } from "node:test";
import { nodeRuntime } from "../../dist/runtimes/node/host.js";
import { without } from "./check-support.js";

const JDK25 = process.env.STEPLADDER_JDK25;

function describeOn(name, home, skip, tests) {
  describe(name, { skip }, () => {
    const [runtime, usual] = [nodeRuntime("java"), process.env.JAVA_HOME ?? ""];
    before(() => Object.assign(process.env, { JAVA_HOME: home ?? usual }));
    after(() => {
      runtime.cancel();
      process.env.JAVA_HOME = usual;
    });
    tests(runtime);
  });
}

/** `tests` is given a runtime, which they share. */
export const onUsualJdk = (tests) => describeOn("on the usual JDK", undefined, without("javac"), tests);
export const onJdk25 = (tests) => describeOn("on JDK 25", JDK25, !JDK25 && "STEPLADDER_JDK25 is not set", tests);
