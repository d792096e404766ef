import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";

const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);

export const words = catalogue(
  {
    invitation: "Drop a folder of programs on this page, or choose one. Each is marked, and its fault is found.",
    isolated:
      "Python, C and C++ run in this browser, and no file leaves it. For Java, use the command stepladder grade.",
    noSources: "There is no .py, .ipynb, .c, .cpp or .java file among those.",
    puzzle: "Puzzle",
    folder: "Choose a folder",
    files: "Choose files",
    csv: "Save as CSV",
    goOn: "Mark the rest",
    marked: (done: number, of: number) => `Marked ${n(done)} of ${n(of)}.`,
    summary: (passed: number, of: number) => `${n(passed)} of ${some(of, "program")} passed.`,
    undecided: (count: number) => `${n(count)} could not be judged here.`,
    fetching: (language: string, done: number, total: number) =>
      `Fetching ${language}: ${megabytes(done)} of ${megabytes(total)} MB`,
    columns: { file: "File", verdict: "Verdict", passed: "Passed", finding: "Finding" },
    marking: "Marking…",
    waiting: "Not marked yet",
    passedOver: (names: string) => `Left out, as they are not .py, .ipynb, .c, .cpp or .java: ${names}`,
    howMarked:
      "Passed counts the puzzles answered rightly, out of those tried; after a time-out the larger ones are left untried. A file's name opens it at its fault. The table lasts until this page is closed or reloaded.",
  },
  {
    invitation: "프로그램이 든 폴더를 이 페이지에 끌어다 놓거나 고르세요. 하나씩 채점하고 틀린 원인을 찾습니다.",
    isolated:
      "Python, C, C++는 이 브라우저에서 실행하며 파일을 어디에도 보내지 않습니다. Java는 stepladder grade 명령으로 채점하세요.",
    noSources: ".py, .ipynb, .c, .cpp, .java 파일이 없습니다.",
    puzzle: "퍼즐",
    folder: "폴더 고르기",
    files: "파일 고르기",
    csv: "CSV로 저장",
    goOn: "나머지 채점",
    marked: (done, of) => `${n(of)}개 중 ${n(done)}개를 채점했습니다.`,
    summary: (passed, of) => `프로그램 ${n(of)}개 중 ${n(passed)}개가 통과했습니다.`,
    undecided: (count) => `${n(count)}개는 여기서 판정하지 못했습니다.`,
    fetching: (language, done, total) => `${language} 실행 환경을 받는 중: ${megabytes(done)} / ${megabytes(total)} MB`,
    columns: { file: "파일", verdict: "판정", passed: "맞힌 수", finding: "원인" },
    marking: "채점 중…",
    waiting: "채점 전",
    passedOver: (names) => `.py, .ipynb, .c, .cpp, .java 파일이 아니어서 건너뜀: ${names}`,
    howMarked:
      "맞힌 수는 실행한 퍼즐 중 맞힌 개수이며, 시간 초과가 나면 더 큰 퍼즐은 실행하지 않습니다. 파일 이름을 누르면 틀린 곳이 열립니다. 이 표는 페이지를 닫거나 새로 고치면 사라집니다.",
  },
);
