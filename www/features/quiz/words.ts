import type { Ask } from "../../../lib/wasm/stepladder.js";
import { catalogue } from "../../ui/catalogue.ts";

/** `spot` is the place that the question is about, in words. */
type Questions = Record<Ask, (spot: string, token: number | undefined) => string>;

export const words = catalogue(
  {
    questions: {
      "next-slot": () => "Which slot gets the next rung? Choose it on the board.",
      "check-passes": () => "The ladder is checked now. Does every token get home?",
      "rungs-touch": () => "Do any two rungs of this combination touch?",
      destination: (_, token) => `On which line does token ${token} end?`,
      bound: () => "Going by the cycles, at least how many rungs does a repair need?",
      feeds: (spot) => `${spot} is filled next. Which cells feed it? Choose them on the board.`,
      counts: (spot) => `${spot} is filled next. What are its two counts?`,
      "next-cell": () => "Which cell does the search go to next? Choose it on the board.",
      returns: (spot) => `${spot} returns now. With what value?`,
      "memo-hit": (spot) => `${spot} is asked next. Does the memo already hold the answer?`,
    } satisfies Questions as Questions,
    yes: "Yes",
    no: "No",
    number: "Your answer",
    submit: "Answer",
    right: "Right.",
    wrong: (reply: string) => `Not quite. The answer: ${reply}.`,
    yours: "You chose:",
    noneTouch: "No two of these rungs share a line, so the combination is checked.",
    notInMemo: "This cell and direction have no stored answer, so the call does its own work.",
    ways: ["↓ down", "→ right"],
    nextQuestion: "Next question",
    score: (right: number, asked: number) => `Score: ${right} of ${asked}`,
    finished: "The run has nothing more to ask.",
    again: "Start again",
  },
  {
    questions: {
      "next-slot": () => "다음 가로선은 어디에 놓일까요? 판에서 고르세요.",
      "check-passes": () => "이제 사다리를 검사합니다. 모든 말이 제자리에 도착할까요?",
      "rungs-touch": () => "이 조합에 서로 맞닿는 가로선이 있나요?",
      destination: (_, token) => `${token}번 말은 몇 번 세로선에 도착할까요?`,
      bound: () => "사이클로 따져 보면 가로선이 적어도 몇 개 필요할까요?",
      feeds: (spot) => `다음은 ${spot}입니다. 어느 칸에서 값을 받을까요? 판에서 고르세요.`,
      counts: (spot) => `다음은 ${spot}입니다. 두 수는 각각 얼마일까요?`,
      "next-cell": () => "탐색은 다음에 어느 칸으로 갈까요? 판에서 고르세요.",
      returns: (spot) => `이제 ${spot}의 호출이 끝납니다. 반환값은 얼마일까요?`,
      "memo-hit": (spot) => `다음에는 ${spot}에 묻습니다. 메모에 이미 답이 있을까요?`,
    },
    yes: "예",
    no: "아니요",
    number: "내 답",
    submit: "제출",
    right: "맞았습니다.",
    wrong: (reply) => `아쉽습니다. 정답: ${reply}.`,
    yours: "고른 곳:",
    noneTouch: "맞닿는 가로선이 없으므로 이 조합을 검사합니다.",
    notInMemo: "이 칸과 방향은 메모에 없으므로 직접 계산합니다.",
    ways: ["↓ 아래", "→ 오른쪽"],
    nextQuestion: "다음 문제",
    score: (right, asked) => `점수: ${asked}문제 중 ${right}개`,
    finished: "이 실행에는 더 낼 문제가 없습니다.",
    again: "처음부터 다시",
  },
);
