import { catalogue } from "../../ui/catalogue.ts";
import { type Count, n } from "../../ui/numbers.ts";

export const words = catalogue(
  {
    pair: "Algorithms",
    versus: (a: string, b: string) => `${a} vs ${b}`,
    allSteps: "steps in all",
    walked: "tokens walked in all",
    soFar: (counter: string) => `${counter} so far`,
    chart: "Why does it pass the samples, then time out?",
    limit: "time limit",
    rate: (work: Count, seconds: number, perSecond: Count) =>
      `The dashed line is ${n(work)} operations: ${seconds} s at an assumed ${n(perSecond)} a second.`,
    axes: { ladder: "rows (10 lines)", city: "side of an empty square city" },
    work: {
      ladder: "Work is steps, plus each row that a token passes, on a ladder whose answer is -1.",
      city: "Work is steps.",
    },
    atLimit: (name: string, size: string, work: Count, fits: boolean): string =>
      `${name}, at ${size}: ${n(work)} (${fits ? "in time" : "too slow"}).`,
  },
  {
    pair: "알고리즘",
    versus: (a, b) => `${a} 대 ${b}`,
    allSteps: "전체 단계",
    walked: "내려보낸 말 (전체)",
    soFar: (counter) => `${counter} (지금까지)`,
    chart: "예제는 맞는데 왜 시간 초과일까요?",
    limit: "시간 제한",
    rate: (work, seconds, perSecond) =>
      `점선은 연산 ${n(work)}번으로, 1초에 ${n(perSecond)}번이라고 가정한 ${seconds}초입니다.`,
    axes: { ladder: "행의 수 (세로선 10개)", city: "빈 정사각형 도시의 한 변" },
    work: {
      ladder: "연산량은 정답이 -1인 사다리에서의 단계 수에, 말이 지나는 행의 수를 더한 것입니다.",
      city: "연산량은 단계 수입니다.",
    },
    atLimit: (name, size, work, fits) => `${name}, ${size}: ${n(work)}번 (${fits ? "시간 안에 끝남" : "시간 초과"}).`,
  },
);
