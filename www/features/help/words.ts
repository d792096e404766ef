import { catalogue } from "../../../js/lib/words/catalogue.ts";

const keys = {
  next: "One step on",
  previous: "One step back",
  play: "Play or pause",
  first: "To the start",
  last: "To the end",
  goTo: "Go to a step",
  slower: "Slower",
  faster: "Faster",
  into: "Into a check",
  over: "Over a call",
  out: "Out of a call or check",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the board",
  undo: "Undo",
  redo: "Redo",
  present: "Present",
  panel: "Show or hide the code",
};

export type ShortcutName = keyof typeof keys;

export const words = catalogue(
  {
    guides: {
      learner: "Guide for learners",
      teacher: "Guide for teachers",
      contents: "All the docs",
      licences: "Licences",
    },
    keys,
    keysTitle: "Keys",
    thisList: "This list",
    board:
      "Tab to the board, and the arrow keys move its cursor. Enter draws there, and Shift with an arrow draws as it moves.",
    clicker: "In a lesson or a presented quiz, PageDown and PageUp also show answers and turn pages.",
    pointer:
      "Scroll or pinch to zoom. Drag beside the board, or with two fingers, to pan. Paste or drop a puzzle anywhere.",
    letterKeys: "Use letter and symbol keys as shortcuts",
  },
  {
    guides: { learner: "학습자 안내서", teacher: "교사 안내서", contents: "전체 문서 (영어)", licences: "라이선스" },
    keys: {
      next: "한 단계 앞으로",
      previous: "한 단계 뒤로",
      play: "재생 또는 일시 정지",
      first: "처음으로",
      last: "끝으로",
      goTo: "단계로 이동",
      slower: "느리게",
      faster: "빠르게",
      into: "검사 안으로",
      over: "호출 넘기기",
      out: "호출이나 검사 밖으로",
      zoomIn: "확대",
      zoomOut: "축소",
      fit: "화면에 맞추기",
      undo: "실행 취소",
      redo: "다시 실행",
      present: "발표",
      panel: "코드 보이기 또는 숨기기",
    },
    keysTitle: "단축키",
    thisList: "이 목록",
    board:
      "Tab 키로 판에 들어가면 화살표 키로 커서를 옮길 수 있습니다. Enter는 그 자리에 그리고, Shift와 화살표는 움직이며 그립니다.",
    clicker: "수업과 발표 중인 퀴즈에서는 PageDown과 PageUp으로 정답을 보여 주고 쪽도 넘깁니다.",
    pointer:
      "스크롤하거나 두 손가락을 벌려 확대합니다. 판 바깥을 끌거나 두 손가락으로 끌어 이동합니다. 퍼즐은 어디에나 붙여 넣거나 끌어다 놓으면 됩니다.",
    letterKeys: "문자와 기호 키를 단축키로 쓰기",
  },
);
