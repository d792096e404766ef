// The coarse moves through a learner's run.
import { ChevronsLeft, ChevronsRight } from "lucide-preact";
import type { JSX } from "preact";
import { catalogue } from "../../../js/lib/words/catalogue.ts";
import type { Direction } from "../../ui/direction.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { type Page, usePage } from "../../ui/page.ts";
import type { Skip } from "../../ui/skips.ts";
import { OUT, OVER } from "../../ui/skips.ts";
import { Bench } from "./bench.ts";
import { Editor } from "./editor.ts";
import { linesAfterEdit } from "./lines.ts";
import { words } from "./words.ts";

const NEXT_CHANGE = catalogue(
  { name: "Next change", hint: "Run until the program writes to the board" },
  { name: "다음 변화", hint: "프로그램이 판에 값을 쓸 때까지 실행합니다" },
);
const PREVIOUS_CHANGE = catalogue(
  { name: "Previous change", hint: "Go back to its last write to the board" },
  { name: "이전 변화", hint: "판에 마지막으로 값을 쓴 곳으로 돌아갑니다" },
);
const NEXT_BREAKPOINT = catalogue(
  { name: "Next breakpoint", hint: "Click a line's number, or press F9, to set one" },
  { name: "다음 중단점", hint: "줄 번호를 누르거나 F9 키로 중단점을 찍습니다" },
);
const PREVIOUS_BREAKPOINT = catalogue(
  { name: "Previous breakpoint", hint: "Run backwards to one" },
  { name: "이전 중단점", hint: "중단점까지 거꾸로 실행합니다" },
);

export function programMoves(page: Page): Direction {
  const { checker, program } = page.own(Bench);
  const source = program.value?.source ?? "";
  const lineInRun = linesAfterEdit(source, checker.checked.value?.source ?? source);
  const line = page
    .own(Editor)
    .breakpoints.value.flatMap((each) => lineInRun(each) ?? [])
    .join();
  const skips: Skip[] = [
    { move: "change", words: NEXT_CHANGE },
    { move: { back: "change" }, words: PREVIOUS_CHANGE },
    { move: { line }, words: NEXT_BREAKPOINT },
    { move: { back: { line } }, words: PREVIOUS_BREAKPOINT },
    OVER,
    OUT,
  ];
  return { skips, breakpoints: line ? { line } : undefined };
}

export function ChangeButtons(): JSX.Element | null {
  const page = usePage();
  if (!page.own(Bench).examined.value?.report.arrays.length) return null;
  return (
    <div class="group changes">
      <IconButton
        icon={ChevronsLeft}
        label={page.say(words).changeBack}
        onClick={() => page.jump({ back: "change" })}
      />
      <span class="muted small">{page.say(words).byChange}</span>
      <IconButton icon={ChevronsRight} label={page.say(words).changeOn} onClick={() => page.jump("change")} />
    </div>
  );
}
