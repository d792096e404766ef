import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { parseDoc, withHandle } from "../../model/doc.ts";
import { START } from "../../model/position.ts";
import type { FirstMinute } from "../../ui/first-minute.ts";
import { firstLadder } from "./examples.ts";

const words = catalogue(
  {
    hand: "Each token falls down its line, and crosses every rung that it meets. Tokens 2 and 3 end on each other's lines.",
    ask: "Add one rung so that every token comes home, to its own line. Click between two lines.",
    given: "That rung was there already. Click an empty place between two lines.",
    touches: "A rung there would touch the one beside it. Try another row.",
    misses: "Not there: a cross marks each token that still misses. Try another place.",
    home: "That's it: every token comes home.",
    watch:
      "A computer cannot just see it. It tries a rung, checks the tokens, and takes the rung back if one misses. That is backtracking.",
    tree: "This tree is all that it tries. Each rung is a branch: a cross failed, and a tick worked.",
    code: "And this is the whole program, in words. The lit line is the step on the board.",
  },
  {
    hand: "말은 세로선을 따라 내려가다가 가로선을 만나면 건넙니다. 2번과 3번 말은 서로의 세로선에 도착합니다.",
    ask: "가로선 하나를 추가해 모든 말을 제자리로 보내세요. 두 세로선 사이를 누르면 됩니다.",
    given: "그 가로선은 원래 있던 것입니다. 두 세로선 사이의 빈 자리를 누르세요.",
    touches: "거기 놓으면 옆의 가로선과 맞닿습니다. 다른 행에 놓아 보세요.",
    misses: "거기는 아닙니다. 가위표가 붙은 말이 아직 빗나갑니다. 다른 자리에 놓아 보세요.",
    home: "맞았습니다. 모든 말이 제자리에 도착합니다.",
    watch:
      "컴퓨터는 한눈에 알아보지 못합니다. 가로선을 놓아 보고, 말을 검사하고, 빗나가면 되돌립니다. 이것이 백트래킹입니다.",
    tree: "이 트리가 컴퓨터가 해 본 전부입니다. 가로선 하나가 가지 하나이고, 가위표는 실패, 체크는 성공입니다.",
    code: "그리고 이것이 말로 쓴 프로그램 전체입니다. 밝게 표시된 줄이 지금 판 위의 단계입니다.",
  },
);

export const firstMinute: FirstMinute = {
  words,
  // Inside the first check, token 2 goes down the three rows and arrives.
  opening: ["1.4", "1.5", "1.6", "1.7"],
  click: (_, spot) => [spot],
  byHand(page, [spot]) {
    const [t, { engine, doc: given }] = [page.say(words), page.workspace];
    if (!spot) return { says: t.ask, isDone: false };
    const content = withHandle(engine, given.value, (handle) => handle.describe(spot))?.content;
    if (content !== "free")
      return { says: content === "rung" ? t.given : t.touches, isDone: false, overlay: { kind: "attempt", spots: [] } };
    const doc = parseDoc(engine, "ladder", firstLadder(`${spot.row} ${spot.column}`));
    const isDone = withHandle(engine, doc, (handle) => handle.load(doc, "algorithm", START).solution?.answer) === 0;
    return {
      says: isDone ? t.home : t.misses,
      isDone,
      overlay: { kind: isDone ? "answer" : "attempt", spots: [spot] },
    };
  },
};
