import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { n, some } from "../../../js/lib/words/numbers.ts";

export const words = catalogue(
  {
    listing: "Program",
    runToLine: (line: number) => `Run to line ${line}`,
    fault: "the mistake",
    onLine: (line: number) => `line ${line}`,
    globals: "Global variables",
    noRun: "The program's data appears here once there is a run to step.",
    stack: "Call stack",
    outerCalls: (count: number) => `${some(count, "more call")} further out`,
    arrays: {
      rungs: "Compact: one flag for each gap, with an empty gap at each edge.",
      "lines-and-rungs": "Widened: lines in the even columns, rungs in the odd ones.",
      origins: "The token that ends on each line.",
      cells: "0 is free, 1 is blocked, 2 is no turning.",
      "routes-down": "Routes moving down.",
      "routes-right": "Routes moving right.",
      routes: "Routes, one count for each cell.",
      destinations: "The line on which each wire ends.",
    },
    partial: "Only the part near the current step is shown.",
  },
  {
    listing: "프로그램",
    runToLine: (line) => `${line}번째 줄까지 실행`,
    fault: "틀린 곳",
    onLine: (line) => `${line}번째 줄`,
    globals: "전역 변수",
    noRun: "실행이 준비되면 프로그램의 데이터를 여기에 보여 줍니다.",
    stack: "호출 스택",
    outerCalls: (count) => `바깥쪽 호출 ${n(count)}개`,
    arrays: {
      rungs: "압축 배열: 세로선 사이마다 한 칸씩, 양 끝에 빈 칸을 하나씩 둡니다.",
      "lines-and-rungs": "넓힌 배열: 짝수 열은 세로선, 홀수 열은 가로선입니다.",
      origins: "각 세로선에 도착하는 말입니다.",
      cells: "0은 빈 길, 1은 통행 금지, 2는 회전 금지입니다.",
      "routes-down": "아래로 가는 경로의 수입니다.",
      "routes-right": "오른쪽으로 가는 경로의 수입니다.",
      routes: "칸마다 하나씩 적은 경로의 수입니다.",
      destinations: "각 줄이 도착하는 세로선입니다.",
    },
    partial: "현재 단계 근처만 보여 줍니다.",
  },
);
