// A Java program gets its input and its output, and nothing else.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { programs } from "./check-support.js";
import { onJdk25, onUsualJdk } from "./java-support.js";
import { CITY, run, temporaryFolder } from "./support.js";

process.env.TEACHERS_SECRET = "marks";

/** `body` is on line 3. It has a `solution` too, so that it would be run while it is prepared. */
const program = (body, path = "") => `import java.io.*; import java.nio.file.*; import java.util.*;
public class Main { static String path = ${JSON.stringify(path)}; public static void main(String[] args) throws Throwable {
${body}
} int solution(int m, int n, int[][] city) { return 0; } }`;

/** What a program does, the member that is named, and the line if it is not 3. */
const refusals = (port) => [
  ["new File(path).delete();", "java.io.File.delete"],
  ["Files.delete(Path.of(path));", "java.nio.file.Files.delete"],
  ['new RandomAccessFile(path, "rw");', "new java.io.RandomAccessFile"],
  [`new java.net.Socket("127.0.0.1", ${port});`, "new java.net.Socket"],
  ['Runtime.getRuntime().exec(new String[] {"rm", path});', "java.lang.Runtime.exec"],
  ["class Own extends File { Own() { super(path); delete(); } } new Own();", "java.io.File.delete"],
  [
    "interface Gone { boolean delete(); } class Own extends File implements Gone { Own() { super(path); } } ((Gone) new Own()).delete();",
    "java.io.File.delete",
    undefined,
  ],
  [
    "interface Opens { Object open(String name) throws Exception; } Opens opens = PrintWriter::new; opens.open(path);",
    "new java.io.PrintWriter",
  ],
  [
    "interface Opens { Object open(File file) throws Exception; } Opens opens = Scanner::new; opens.open(new File(path));",
    "new java.util.Scanner",
  ],
  ["Runnable later = new Thread()::start;", "java.lang.Thread.start"],
  ["new Timer();", "new java.util.Timer"],
  ['File.class.getMethod("delete").invoke(new File(path));', "java.lang.Class.getMethod"],
  ["java.lang.invoke.MethodHandles.lookup();", "java.lang.invoke.MethodHandles.lookup"],
  ["new ObjectInputStream(System.in);", "new java.io.ObjectInputStream"],
  ["ServiceLoader.load(Runnable.class);", "java.util.ServiceLoader.load"],
  ['ResourceBundle.getBundle("marks");', "java.util.ResourceBundle.getBundle"],
  ['Integer.getInteger("marks");', "java.lang.Integer.getInteger"],
  ["class Own { native void call(); }", "Main$1Own.call", undefined],
  ["class Own { protected void finalize() {} }", "Main$1Own.finalize", undefined],
];

const READERS = [
  "new Scanner(new File(path)).nextLine()",
  'new Scanner(Paths.get(path), "UTF-8").nextLine()',
  "new BufferedReader(new FileReader(path) {}).readLine()",
  "new Scanner(new java.io.FileInputStream(new File(path))).nextLine()",
  "Files.readAllLines(Path.of(path)).get(0)",
];
const WRITERS = [
  'new PrintWriter(path, "UTF-8")',
  "new PrintWriter(path) {}",
  "new PrintStream(new File(path))",
  "new PrintStream(new FileOutputStream(path, true))",
  "new PrintWriter(new FileWriter(path))",
  "new PrintWriter(Files.newBufferedWriter(Path.of(path)))",
  "new Formatter(path)",
  "new Own()",
];

function teachersFile(context) {
  const folder = temporaryFolder(context);
  const path = join(folder, "marks.txt");
  writeFileSync(path, "marks\n");
  const assertIntact = () =>
    assert.deepEqual([readdirSync(folder), readFileSync(path, "utf8")], [["marks.txt"], "marks\n"]);
  return { path, assertIntact };
}

let natively;

function tests(runtime) {
  async function outcome(source, more) {
    const { errors, unsupported } = await runtime.prepare(source, CITY);
    assert.deepEqual([errors, unsupported], [[], undefined]);
    return runtime.run({ input: CITY, seconds: 60, ...more });
  }

  test("a program that reaches outside is not run, and not blamed", async (context) => {
    const { path, assertIntact } = teachersFile(context);
    let connections = 0;
    const server = createServer((socket) => socket.destroy(void connections++)).listen(0, "127.0.0.1");
    context.after(() => server.close());
    await once(server, "listening");
    for (const [body, name, ...line] of refusals(server.address().port)) {
      const { errors, unsupported } = await runtime.prepare(program(body, path), CITY);
      assert.deepEqual([errors, unsupported], [[], { name, message: "", line: line.length ? line[0] : 3 }], body);
    }
    assertIntact();
    assert.equal(connections, 0);
  });

  test("a program cannot call the harness, or be taken for a class of it", async () => {
    const { errors } = await runtime.prepare(program("stepladder.Host.tick();"), CITY);
    assert.match(errors[0].message, /package stepladder does not exist/);
    const posing = await runtime.prepare("package stepladder; class Server { static void main(String[] a) {} }", CITY);
    assert.equal(posing.unsupported.name, "stepladder.Server");
  });

  test("any file that is read is the puzzle, and any that is written is the output", async (context) => {
    const { path, assertIntact } = teachersFile(context);
    const body = [
      "class Own extends PrintWriter { Own() throws IOException { super(path); } }",
      ...READERS.map((reader) => `System.out.println(${reader});`),
      ...WRITERS.map((writer) => `try (var out = ${writer}) { out.format("w"); }`),
      'Files.writeString(Path.of(path + ".new"), " " + new File(path).exists() + Files.exists(Path.of(path)));',
    ];
    for (const steps of [undefined, 1000]) {
      const { stdout, notes } = await outcome(program(body.join("\n"), path), { steps });
      assert.equal(stdout, `${"3 4\n".repeat(READERS.length)}${"w".repeat(WRITERS.length)} falsefalse`);
      assert.deepEqual(
        notes.map(({ kind, line }) => `${kind} ${line}`),
        ["reads-file 4", `writes-file ${4 + READERS.length}`],
      );
    }
    assertIntact();
  });

  test("a program that would turn to standard input on a judge does so here, with no note", async () => {
    const body = `if (System.getProperty("ONLINE_JUDGE") == null) System.setOut(new PrintStream("output.txt"));
      try { System.setIn(new FileInputStream("input.txt")); } catch (FileNotFoundException missing) {}
      new FileOutputStream(FileDescriptor.out).write(new FileInputStream(FileDescriptor.in).read());`;
    const { stdout, notes } = await outcome(program(body));
    assert.deepEqual([stdout, notes], ["3", []]);
  });

  test("a program sees no environment, and has one thread", async () => {
    const body = `System.in.read(); Thread.currentThread().run();
      long threads = java.util.stream.IntStream.range(0, 99999).parallel().mapToObj(n -> Thread.currentThread()).distinct().count();
      System.out.print(System.getenv("TEACHERS_SECRET") + System.getenv() + System.getProperty("user.home") + threads);`;
    assert.equal((await outcome(program(body))).stdout, "null{}null1");
  });

  test("a program cannot hold up the harness with a lock or an exception", async () => {
    for (const body of [
      "synchronized (Thread.currentThread()) { while (true) {} }",
      "throw new Error() { public String getMessage() { while (true) {} } };",
    ]) {
      const source = `class Main { public static void main(String[] args) { ${body} } }`;
      assert.equal((await outcome(source, { seconds: 0.2 })).ending, "time-out");
    }
  });

  test("what contest programs use works as it does natively, recorded or not", async () => {
    const file = join(programs, "java/Habits.java");
    natively ??= run("java", ["-XX:TieredStopAtLevel=1", file], CITY);
    const { status, stdout } = await natively;
    const plain = await outcome(readFileSync(file, "utf8"));
    const recorded = await runtime.run({ input: CITY, seconds: 60, steps: 100_000 });
    assert.deepEqual([status, plain.stdout, recorded.stdout, recorded.error], [0, stdout, stdout, undefined]);
  });
}

onUsualJdk(tests);
onJdk25(tests);
