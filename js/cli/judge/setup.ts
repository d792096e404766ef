// Failures that no puzzle is to blame for: the program never got as far as reading one.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Kind } from "../../lib/wasm/stepladder.js";
import { catalogue } from "../../lib/words/catalogue.ts";
import { say } from "../language.ts";
import { PUZZLES } from "../puzzles.ts";
import type { Finished, Program } from "./program.ts";
import { indented, quoted } from "./shown.ts";
import { codeOf, scriptsIn } from "./sources.ts";

/** The exit code of the Microsoft Store's stand-in for Python. */
const STORE_STUB = 9009;
// The JVM's own messages follow the locale, and may not be in UTF-8. The ASCII within them stays.
const NO_CLASS =
  /^(?!Exception in thread).*\n.*java\.lang\.(ClassNotFoundException|NoClassDefFoundError)|find or load main class/;
const NO_MAIN = /public static void main\(String\[\] args\)|main\(String\[\]\)/;
const NO_START =
  /\b(Syntax|Indentation|Tab|ModuleNotFound|Import|UnsupportedClassVersion)Error\b|Cannot find module|compilation failed/;
const NO_SUCH_FILE =
  /(FileNotFound(Error|Exception)|NoSuchFileException|ENOENT).*?([\w-]+\.\w{1,4}|dev.{1,2}stdin)['" )\r]*(\(.*)?$/m;
const INPUT_FILE = /\b(?!out)[\w-]+\.txt\b/;
const SOLUTION = /\bdef solution\s*\(|\bfunction solution\s*\(|\bsolution\s*=\s*(\(|function)/;

interface Scene {
  kind: Kind;
  program: Program;
  run: Finished;
  scripts: string[];
  code: string;
}

const driver = (name: string): string => quoted(fileURLToPath(new URL(`../../../drivers/${name}`, import.meta.url)));

function storeStub({ program, run }: Scene): string | false {
  const isStub = run.status === STORE_STUB || /^Python was not found/.test(run.stderr);
  return (
    isStub &&
    /python/i.test(program.command) &&
    say(
      catalogue(
        `${program.command} is only Windows' shortcut to the Microsoft Store, not Python. Write py in its place, or install Python.`,
        `${program.command} 명령은 Python이 아니라 Microsoft Store 바로 가기입니다. 대신 py 명령을 쓰거나 Python을 설치하세요.`,
      ),
    )
  );
}

function missingScript({ run, scripts }: Scene): string | false {
  const missing = scripts.find((file) => !existsSync(file));
  return (
    missing !== undefined &&
    run.ending === "crash" &&
    say(
      catalogue(
        `There is no file ${missing}. Check its name, and that you are in its folder.`,
        `${missing} 파일이 없습니다. 파일 이름과 현재 폴더를 확인하세요.`,
      ),
    )
  );
}

function missingClass({ run }: Scene): string | false {
  return (
    NO_CLASS.test(run.stderr) &&
    say(
      catalogue(
        "Java cannot find that class. Compile first, then give the name of the class that has main, with its package and " +
          "without .class:\n  javac -encoding UTF-8 -d classes Main.java\n  java -cp classes Main",
        "Java가 클래스를 찾지 못했습니다. 먼저 컴파일한 뒤, main이 있는 클래스의 이름을 패키지까지 포함해 .class 없이 쓰세요:" +
          "\n  javac -encoding UTF-8 -d classes Main.java\n  java -cp classes Main",
      ),
    )
  );
}

function doesNotStart({ run }: Scene): string | false {
  return (
    run.ending === "crash" &&
    NO_START.test(run.stderr) &&
    say(catalogue("The program does not start, whatever the puzzle.", "퍼즐과 상관없이 프로그램이 시작되지 않습니다."))
  );
}

function noSolution({ run }: Scene): string | false {
  return (
    /has no function solution\(/.test(run.stderr) &&
    say(
      catalogue(
        "The driver found no solution() to call. If the file reads standard input itself, run it without the driver.",
        "드라이버가 호출할 solution() 함수를 찾지 못했습니다. 표준 입력을 직접 읽는 파일이라면 드라이버 없이 실행하세요.",
      ),
    )
  );
}

function readsFile({ run, code }: Scene): string | false {
  // A failed `freopen` says nothing, and a file that exists gives the same answer to every puzzle.
  const isSilent = run.ending !== "crash" || run.stderr.trim() === "";
  const file = NO_SUCH_FILE.exec(run.stderr)?.[3] ?? (isSilent && INPUT_FILE.exec(code)?.[0]);
  if (!file) return false;
  const name = file.endsWith("stdin") ? "/dev/stdin" : file;
  const cure = name === "/dev/stdin" ? " (Node: fs.readFileSync(0))" : "";
  return say(
    catalogue(
      `The program opens ${name}, but the puzzle comes on standard input, as on a judge. Read standard input instead${cure}.`,
      `프로그램이 ${name} 파일을 엽니다. 퍼즐은 채점 사이트에서처럼 표준 입력으로 들어오니 표준 입력을 읽도록 고치세요${cure}.`,
    ),
  );
}

function onlyAFunction({ kind, program, run, scripts, code }: Scene): string | false {
  const lacksMain = NO_MAIN.test(run.stderr);
  if (!lacksMain && (run.ending === "crash" || !SOLUTION.test(code))) return false;
  const what = lacksMain
    ? say(catalogue("The class has no main method.", "클래스에 main 메서드가 없습니다."))
    : say(
        catalogue(
          "The file defines solution(), but never reads the puzzle.",
          "파일에 solution() 함수는 있지만 퍼즐을 읽는 코드가 없습니다.",
        ),
      );
  if (!PUZZLES[kind].hasDrivers || (!lacksMain && scripts.length === 0)) {
    const cure = say(
      catalogue("Read standard input, and print the answer.", "표준 입력을 읽고 정답을 출력하는 코드를 넣으세요."),
    );
    return `${what} ${cure}`;
  }
  const [script = ""] = scripts;
  const [runner, extension] = [quoted(program.command), script.endsWith(".py") ? "py" : "js"];
  const commands = lacksMain
    ? `javac -encoding UTF-8 -d classes Solution.java ${driver("CityDriver.java")}\n` +
      `stepladder check ${kind} -- java -cp classes CityDriver`
    : `stepladder check ${kind} -- ${runner} ${driver(`${kind}.${extension}`)} ${quoted(script)}`;
  return `${what} ${say(catalogue("Let a driver call solution():", "드라이버로 solution() 함수를 호출하세요:"))}\n${indented(commands)}`;
}

const CAUSES = [storeStub, missingScript, missingClass, doesNotStart, noSolution, readsFile, onlyAFunction];

/** What is wrong with the set-up, if that is why this run failed. */
export function setUpFault(kind: Kind, program: Program, run: Finished): string | undefined {
  if (run.readInput) return undefined;
  const code = codeOf(program.command, program.args);
  // Linux opens /dev/stdin afresh, so such a program reads its input unseen.
  if (process.platform === "linux" && code.includes("/dev/stdin")) return undefined;
  const scene = { kind, program, run, code, scripts: scriptsIn(program.args) };
  const advice = CAUSES.map((cause) => cause(scene)).find(Boolean);
  if (!advice) return undefined;
  const errors =
    run.stderr.trim() && `\n\n${say(catalogue("Its error output:", "프로그램의 오류 출력:"))}\n${indented(run.stderr)}`;
  return `${say(catalogue("The set-up is at fault, so nothing was judged.", "실행 설정이 잘못되어 채점하지 못했습니다."))} ${advice}${errors}`;
}
