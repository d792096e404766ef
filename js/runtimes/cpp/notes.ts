import { catalogue } from "../../lib/words/catalogue.ts";
import type { NoteWords } from "../runtime.ts";
import { INSTEAD } from "./habits.ts";
import { homeOf } from "./refusals.ts";

export const CPP_NOTES: NoteWords = {
  "no-return": (name) =>
    catalogue(
      `${name} reaches its end with no return. Built by g++ -O2, that may crash or never end. Return a value, or make it void.`,
      `${name} 함수가 return 없이 끝납니다. g++ -O2로 빌드하면 비정상 종료하거나 끝나지 않을 수 있습니다. 값을 반환하거나 반환형을 void로 바꾸세요.`,
    ),
  "missing-header": (name) =>
    catalogue(
      `g++ does not know ${name} from the headers that are included. Add #include <${homeOf(name)}>.`,
      `지금 포함한 헤더만으로는 g++에서 ${name} 이름을 찾지 못합니다. #include <${homeOf(name)}> 줄을 추가하세요.`,
    ),
  "taken-name": (name) =>
    catalogue(
      `The library has a ${name} too, so g++ refuses your global of that name. Rename it.`,
      `라이브러리에도 ${name} 이름이 있어서, 같은 이름의 전역 변수는 g++에서 컴파일되지 않습니다. 이름을 바꾸세요.`,
    ),
  "visual-studio": (name) =>
    Object.hasOwn(INSTEAD, name)
      ? catalogue(
          `${name} is Visual Studio's, and a judge does not have it. Use ${INSTEAD[name]} instead.`,
          `채점 사이트에는 Visual Studio의 ${name} 이름이 없습니다. 대신 ${INSTEAD[name]} 쪽을 쓰세요.`,
        )
      : catalogue(
          `${name} is Visual Studio's, and a judge does not have it. Delete the call.`,
          `채점 사이트에는 Visual Studio의 ${name} 함수가 없습니다. 이 호출을 지우세요.`,
        ),
  "windows-header": (name) =>
    catalogue(
      `A judge does not have ${name}. Delete this line, and include the standard headers that you use.`,
      `채점 사이트에는 ${name} 파일이 없습니다. 이 줄을 지우고 필요한 표준 헤더를 직접 포함하세요.`,
    ),
  "void-main": () =>
    catalogue(
      "On a judge, void main is a compile error in C++, and may count as a crash in C. Write int main, and return 0.",
      "채점 사이트에서 void main은 C++에서는 컴파일 에러이고, C에서는 런타임 에러가 될 수 있습니다. int main으로 쓰고 0을 반환하세요.",
    ),
};
