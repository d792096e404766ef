// What a handed-out file says on its console. Each is a format for Java's `String.format`.
import { catalogue } from "../../lib/words/catalogue.ts";

export const LAUNCHER_WORDS = {
  "too-old": catalogue(
    "This is Java %s (%s), and the check needs JDK 11 or later. Choose a newer JDK in your IDE, or install one.",
    "현재 Java 버전: %s (%s). 채점하려면 JDK 11 이상이 필요합니다. IDE에서 더 새로운 JDK를 고르거나 새로 설치하세요.",
  ),
  "only-a-jre": catalogue(
    "This Java (%s) is only a JRE, with no compiler. Choose a JDK, version 11 or later, in your IDE, or install one.",
    "이 Java(%s)는 컴파일러가 없는 JRE입니다. IDE에서 JDK 11 이상을 고르거나 새로 설치하세요.",
  ),
  starting: catalogue("Starting the check...", "채점을 준비하는 중..."),
  broken: catalogue(
    "The check could not finish. That need not be a fault of your program.",
    "채점을 끝내지 못했습니다. 프로그램의 잘못이 아닐 수 있습니다.",
  ),
  wrote: catalogue(
    "Drop this file on the Stepladder page, to get the verdict and step through your program:%n%s",
    "채점 결과를 받고 프로그램을 한 단계씩 보려면 이 파일을 Stepladder 페이지에 끌어다 놓으세요:%n%s",
  ),
};

export const BATCH_WORDS = {
  compiling: catalogue("Compiling your program...", "프로그램을 컴파일하는 중..."),
  "compile-error": catalogue("Compile error on line %s: %s", "%s번째 줄에서 컴파일 에러: %s"),
  progress: catalogue("Running it on the puzzles: %s%%", "퍼즐로 실행하는 중: %s%%"),
  "lacks-answer": catalogue(
    "It did not give the answer, %s, on this puzzle:",
    "다음 퍼즐에서 정답(%s)을 내지 못했습니다:",
  ),
  "lacks-second-answer": catalogue(
    "Called a second time, solution() did not give the answer, %s, on this puzzle:",
    "solution()을 두 번째로 호출했을 때 다음 퍼즐에서 정답(%s)을 내지 못했습니다:",
  ),
  recording: catalogue("Recording your program...", "프로그램의 실행을 기록하는 중..."),
};
