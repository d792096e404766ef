import { catalogue } from "../../ui/catalogue.ts";
import { type Count, n, some } from "../../ui/numbers.ts";

export const words = catalogue(
  {
    ladder: {
      goal: (target: Count) => `Send every token home by adding ${some(target, "rung")}, the fewest that can.`,
      standing: (current: Count) => `You have added ${some(current, "rung")}.`,
      impossible: "This ladder needs no repair, or has none. Go back and draw another, or choose an example.",
    },
    city: {
      goal: (target: Count) =>
        `Block cells until exactly ${some(target, "route")} ${String(target) === "1" ? "is" : "are"} left.`,
      standing: (current: Count) => `Routes now: ${n(current)}.`,
      impossible: "This city has too few routes for a challenge. Go back and draw another, or choose an example.",
    },
    tooLarge: "This city has too many routes to reach a count by hand. Go back and make it smaller.",
    how: "Choose a spot on the board to play it, and again to take it back. Your drawing is not changed.",
    solved: (hints: number) => (hints ? `Solved, with ${some(hints, "hint")}.` : "Solved, with no hints."),
    noRungsLeft: "That is not it, and you have no rungs left: take one back.",
    hint: "Hint",
    play: (spot: string) => `Try this: ${spot}.`,
    takeBack: (spot: string) => `Take this one back: ${spot}.`,
    again: "Start again",
  },
  {
    ladder: {
      goal: (target) => `최소 개수인 가로선 ${n(target)}개를 추가해 모든 말을 제자리로 보내세요.`,
      standing: (current) => `지금까지 ${n(current)}개를 추가했습니다.`,
      impossible: "이 사다리는 고칠 필요가 없거나 고칠 수 없습니다. 돌아가서 새로 그리거나 예제를 고르세요.",
    },
    city: {
      goal: (target) => `칸을 막아 경로를 정확히 ${n(target)}개만 남기세요.`,
      standing: (current) => `지금 경로는 ${n(current)}개입니다.`,
      impossible: "이 도시는 경로가 너무 적습니다. 돌아가서 새로 그리거나 예제를 고르세요.",
    },
    tooLarge: "이 도시는 경로가 너무 많아 손으로 맞출 수 없습니다. 돌아가서 크기를 줄이세요.",
    how: "판에서 자리를 고르면 놓이고, 다시 고르면 취소됩니다. 원래 그림은 바뀌지 않습니다.",
    solved: (hints) => (hints ? `성공입니다. 힌트를 ${hints}번 썼습니다.` : "힌트 없이 성공했습니다."),
    noRungsLeft: "아직 성공이 아닌데 가로선을 다 썼습니다. 하나를 취소해 보세요.",
    hint: "힌트",
    play: (spot) => `여기를 골라 보세요: ${spot}.`,
    takeBack: (spot) => `이것은 취소하세요: ${spot}.`,
    again: "처음부터 다시",
  },
);
