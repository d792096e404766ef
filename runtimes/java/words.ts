// What a handed-out file says on its console. Each is a format for Java's `String.format`.

type Words = Record<string, Record<"en" | "ko", string>>;

export const LAUNCHER_WORDS: Words = {
  "too-old": {
    en: "This is Java %s (%s), and the check needs JDK 11 or later. Choose a newer JDK in your IDE, or install one.",
    ko: "현재 Java 버전: %s (%s). 채점하려면 JDK 11 이상이 필요합니다. IDE에서 더 새로운 JDK를 고르거나 새로 설치하세요.",
  },
  "only-a-jre": {
    en: "This Java (%s) is only a JRE, with no compiler. Choose a JDK, version 11 or later, in your IDE, or install one.",
    ko: "이 Java(%s)는 컴파일러가 없는 JRE입니다. IDE에서 JDK 11 이상을 고르거나 새로 설치하세요.",
  },
  starting: { en: "Starting the check...", ko: "채점을 준비하는 중..." },
  broken: {
    en: "The check could not finish. That need not be a fault of your program.",
    ko: "채점을 끝내지 못했습니다. 프로그램의 잘못이 아닐 수 있습니다.",
  },
  wrote: {
    en: "Drop this file on the Stepladder page, to step through your program:%n%s",
    ko: "프로그램을 한 단계씩 보려면 이 파일을 Stepladder 페이지에 끌어다 놓으세요:%n%s",
  },
};

export const BATCH_WORDS: Words = {
  compiling: { en: "Compiling your program...", ko: "프로그램을 컴파일하는 중..." },
  "compile-error": { en: "Compile error on line %s: %s", ko: "%s번째 줄에서 컴파일 에러: %s" },
  progress: { en: "Puzzle %s of %s", ko: "퍼즐 %2$s개 중 %1$s번째" },
  passed: { en: "Right on all %s puzzles.", ko: "퍼즐 %s개를 모두 맞혔습니다." },
  "partly-passed": {
    en: "Right on the %s puzzles that it finished, of %s. It was too slow to try the rest.",
    ko: "퍼즐 %2$s개 중 끝까지 실행한 %1$s개를 모두 맞혔습니다. 나머지는 시간이 부족해 확인하지 못했습니다.",
  },
  failed: { en: "Your program fails puzzle %s.", ko: "%s번째 퍼즐에서 틀렸습니다." },
  shrunk: { en: "It fails this smaller one too:", ko: "더 작은 이 퍼즐에서도 틀립니다:" },
  "failed-twice": {
    en: "But solution() fails when it is called a second time. The first call had this puzzle:",
    ko: "하지만 solution()을 두 번째로 호출하면 틀립니다. 첫 번째 호출의 퍼즐:",
  },
  "second-call": { en: "The second had this one:", ko: "두 번째 호출의 퍼즐:" },
  expected: { en: "Expected: %s", ko: "정답: %s" },
  got: { en: "Got:      %s", ko: "결과: %s" },
  crashed: { en: "Got:      %2$s (line %1$s)", ko: "결과: %2$s (%1$s번째 줄)" },
  "time-out": { en: "Got:      no answer after %s s", ko: "결과: %s초가 지나도 답이 없음" },
  recording: { en: "Recording your program...", ko: "프로그램의 실행을 기록하는 중..." },
};
