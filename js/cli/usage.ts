// Commander words its own help and errors in English. This gives them in Korean.
import type { Command } from "commander";
import { language } from "./language.ts";

const PHRASES: [RegExp, string][] = [
  [/^Usage:/m, "사용법:"],
  [/^Arguments:/m, "인자:"],
  [/^Options:/m, "옵션:"],
  [/^Commands:/m, "명령:"],
  [/display help for command/g, "도움말 표시"],
  [/output the version number/, "버전 표시"],
  [/\(choices:/g, "(가능한 값:"],
  [/\(default:/g, "(기본값:"],
  [/^error: unknown command/, "오류: 알 수 없는 명령입니다:"],
  [/^error: unknown option/, "오류: 알 수 없는 옵션입니다:"],
  [/^error: missing required argument/, "오류: 필요한 인자가 빠졌습니다:"],
  [/^error: option (.*) argument missing/, "오류: $1 옵션에 값이 없습니다."],
  [/^error: option (.*) argument (.*) is invalid\./, "오류: $1 옵션에 쓸 수 없는 값($2)입니다."],
  [/^error: command-argument value (.*) is invalid for argument ('.*')\./, "오류: $2 인자에 쓸 수 없는 값($1)입니다."],
  [/^error: too many arguments.*/, "오류: 인자가 너무 많습니다."],
  [/Allowed choices are/, "가능한 값:"],
  [/\(Did you mean (?:one of )?(.*)\?\)/, "(비슷한 이름: $1)"],
];

const inKorean = (text: string): string => PHRASES.reduce((sofar, [from, to]) => sofar.replace(from, to), text);

export function localised(command: Command): Command {
  if (language === "en") return command;
  return command.configureOutput({
    writeOut: (text) => process.stdout.write(inKorean(text)),
    writeErr: (text) => process.stderr.write(inKorean(text)),
  });
}
