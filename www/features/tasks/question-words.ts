// Questions about the next step, in a task or in a quiz.
import type { Ask } from "../../../js/lib/wasm/stepladder.js";
import { catalogue } from "../../../js/lib/words/catalogue.ts";

/** `spot` is the place that the question is about, in words. */
type Questions = Record<Ask, (about: { spot: string; arrow: string; token: number }) => string>;

export const questionWords = catalogue(
  {
    questions: {
      "next-slot": () => "Which slot gets the next rung? Choose it on the board.",
      combination: () => "Which slots make up the next combination? Choose them on the board.",
      "rungs-touch": () => "Do any two rungs of this combination touch?",
      "gets-home": ({ token }) => `With the rungs as they are now, does token ${token} get home?`,
      destination: ({ token }) => `With the rungs as they are now, on which line does token ${token} end?`,
      bound: () => "Going by the cycles, at least how many rungs does a repair need?",
      cycles: ({ spot }) => `${spot} gets a rung next. How many cycles are there then?`,
      feeds: ({ spot }) => `${spot} is filled next. Which neighbours pass routes to it? Choose them on the board.`,
      counts: ({ spot }) => `${spot} is filled next. What are its two counts?`,
      "next-cell": () => "Which cell does the search go to next? Choose it on the board.",
      ways: ({ spot }) => `${spot} is entered next. In how many ways can the car go on from there?`,
      returns: ({ spot, arrow }) => `${spot} ${arrow} returns now. With what value?`,
      "memo-hit": ({ spot, arrow }) => `${spot} ${arrow} is asked next. Does the memo already hold the answer?`,
    } satisfies Questions as Questions,
    yes: "Yes",
    no: "No",
    number: "Your answer",
    modulo: (modulus: number) => `Counts are kept modulo ${modulus}.`,
    notWhole: "Write a whole number. Anything else counts as no answer.",
    submit: "Answer",
    ends: (token: number, line: number) =>
      `Token ${token} ends on line ${line}, so it ${token === line ? "is home" : "misses"}.`,
    noneTouch: "No two of these rungs are side by side in one row, so the combination is checked.",
    notInMemo: "This cell and direction have no stored answer, so the call does its own work.",
    ways: ["↓ down", "→ right"],
  },
  {
    questions: {
      "next-slot": () => "다음 가로선은 어디에 놓일까요? 판에서 고르세요.",
      combination: () => "다음 조합은 어느 자리로 이루어질까요? 판에서 모두 고르세요.",
      "rungs-touch": () => "이 조합에 서로 맞닿는 가로선이 있나요?",
      "gets-home": ({ token }) => `지금 사다리에서 ${token}번 말은 제자리에 도착할까요?`,
      destination: ({ token }) => `지금 사다리에서 ${token}번 말은 몇 번 세로선에 도착할까요?`,
      bound: () => "사이클로 따져 보면 가로선이 적어도 몇 개 필요할까요?",
      cycles: ({ spot }) => `이제 ${spot}에 가로선을 놓습니다. 사이클은 몇 개가 될까요?`,
      feeds: ({ spot }) => `이제 ${spot}을 채웁니다. 어느 이웃 칸에서 경로가 들어올까요? 판에서 모두 고르세요.`,
      counts: ({ spot }) => `이제 ${spot}을 채웁니다. 두 수는 각각 얼마일까요?`,
      "next-cell": () => "탐색은 다음에 어느 칸으로 갈까요? 판에서 고르세요.",
      ways: ({ spot }) => `이제 ${spot}에 들어갑니다. 거기서 갈 수 있는 방향은 몇 개일까요?`,
      returns: ({ spot, arrow }) => `이제 ${spot} ${arrow} 호출이 끝납니다. 반환값은 얼마일까요?`,
      "memo-hit": ({ spot, arrow }) => `다음은 ${spot} ${arrow} 호출입니다. 메모에 이미 값이 있을까요?`,
    },
    yes: "예",
    no: "아니요",
    number: "내 답",
    modulo: (modulus) => `경로 수는 나머지로 저장합니다 (mod ${modulus}).`,
    notWhole: "정수로 적으세요. 정수가 아니면 답하지 않은 것으로 칩니다.",
    submit: "제출",
    ends: (token, line) =>
      `${token}번 말은 ${line}번 세로선에 도착하므로 ${token === line ? "제자리입니다" : "제자리가 아닙니다"}.`,
    noneTouch: "같은 행에서 맞닿는 가로선이 없으므로 이 조합을 검사합니다.",
    notInMemo: "이 칸과 방향은 메모에 없으므로 직접 계산합니다.",
    ways: ["↓ 아래", "→ 오른쪽"],
  },
);
