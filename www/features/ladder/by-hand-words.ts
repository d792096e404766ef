import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { type Count, n, some } from "../../../js/lib/words/numbers.ts";

export const words = catalogue(
  {
    you: "You",
    program: "The program",
    check: "Check",
    undo: "Take it back",
    deepen: "Next round",
    giveUp: "Answer -1",
    again: "Start over",
    checkNow: "This round has no rungs left to place, so check the tokens.",
    deepenNow: "It needs a rung. Go on to the next round, which may add one.",
    undoNow: "That failed. What must happen before you try another slot?",
    placeNow: (left: number, isDeep: boolean) =>
      `${some(left, "rung")} to go: click a free slot. If none can work, ${isDeep ? "take the last rung back" : "end this round"}.`,
    notFree: "That slot is not free: it has a rung, or would touch one.",
    leftBehind: (rungs: number) =>
      `You went on without taking ${rungs === 1 ? "a rung" : `${rungs} rungs`} back, and every check now includes ${rungs === 1 ? "it" : "them"}.`,
    round: (depth: number) => `This round adds ${depth === 0 ? "no rung" : `exactly ${some(depth, "rung")}`}.`,
    placed: (spot: string, placed: number, depth: number) =>
      `${spot}: you place rung ${placed} of ${depth}, and go one call deeper.`,
    removed: (spot: string) => `${spot}: you take the rung back, and return to the call before.`,
    answers: (answer: number) => `Your search answers ${answer}.`,
    right: (yours: Count, its: Count) =>
      `The right answer. You made ${some(yours, "check")}, and the program ${n(its)}: it has to try every slot in order.`,
    missed: "The program found a better answer, in a round that you left too soon.",
    spoilt: (rungs: number) =>
      `Your search left ${some(rungs, "rung")} on the ladder and did not count ${rungs === 1 ? "it" : "them"}, so its answer cannot be trusted. That is what the undo is for.`,
  },
  {
    you: "나",
    program: "프로그램",
    check: "검사",
    undo: "되돌리기",
    deepen: "다음 깊이",
    giveUp: "-1로 답하기",
    again: "처음부터",
    checkNow: "이번 깊이에서 더 놓을 가로선이 없으니 말을 검사하세요.",
    deepenNow: "가로선이 필요합니다. 하나를 놓을 수 있는 다음 깊이로 넘어가세요.",
    undoNow: "실패했습니다. 다른 자리를 해 보기 전에 무엇을 해야 할까요?",
    placeNow: (left, isDeep) =>
      `${left}개 남았습니다. 빈 자리를 누르세요. 어디에도 안 되면 ${isDeep ? "마지막 가로선을 되돌리세요" : "이번 깊이를 끝내세요"}.`,
    notFree: "놓을 수 없는 자리입니다. 가로선이 이미 있거나 맞닿습니다.",
    leftBehind: (rungs) => `가로선 ${rungs}개를 되돌리지 않고 넘어가서, 이제 모든 검사에 끼어듭니다.`,
    round: (depth) =>
      depth === 0 ? "이번 깊이에서는 가로선을 놓지 않습니다." : `이번 깊이에서는 가로선을 정확히 ${depth}개 놓습니다.`,
    placed: (spot, placed, depth) => `${spot}에 가로선을 놓고(${depth}개 중 ${placed}개째) 한 단계 깊이 들어갑니다.`,
    removed: (spot) => `${spot}의 가로선을 되돌리고 앞의 호출로 돌아갑니다.`,
    answers: (answer) => `내 탐색의 답은 ${answer}입니다.`,
    right: (yours, its) =>
      `정답입니다. 나는 ${n(yours)}번, 모든 자리를 차례로 해 봐야 하는 프로그램은 ${n(its)}번 검사했습니다.`,
    missed: "너무 일찍 넘어간 깊이에서 프로그램이 더 좋은 답을 찾았습니다.",
    spoilt: (rungs) =>
      `가로선 ${rungs}개를 사다리에 남겨 두고 세지 않았으므로 이 답은 믿을 수 없습니다. 그래서 되돌리기가 필요합니다.`,
  },
);
