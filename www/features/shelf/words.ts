import { catalogue } from "../../../js/lib/words/catalogue.ts";
import { some } from "../../../js/lib/words/numbers.ts";

export const words = catalogue(
  {
    blocked: "This browser does not let Stepladder save. Everything else works: keep your puzzle as a link or a file.",
    full: "The browser's storage is full, so your latest changes are not saved. Delete something under Saved, or keep a link.",
    corrupt: "Some saved data could not be read. It has been left as it is.",
    lessons: "Your lessons",
    name: "Name for the puzzle on the board",
    save: "Save",
    notSaved: "It could not be saved: the browser's storage is full or blocked.",
    saved: "Saved puzzles",
    empty: "Nothing here yet.",
    drafts: "Recent drawings, saved as you draw",
    sketches: "Changed in examples, lessons and comparisons",
    fragile:
      "All this is kept in this browser alone, and Safari deletes it if you stay away for seven days. Export it to keep it safe: the file also holds your drawings, programs, homework and hand-ins.",
    remove: (name: string) => `Delete ${name}`,
    exportShelf: "Export everything",
    exportSome: "Export puzzles and lessons only",
    holdsAnswers: "This file holds students' names and answers. To pass something on, export puzzles and lessons only.",
    importShelf: "Import",
    unreadable: "Cannot be read",
    removeUnreadable: (count: number) => `Delete ${some(count, "record")} that cannot be read`,
  },
  {
    blocked: "이 브라우저에서는 저장할 수 없습니다. 다른 기능은 그대로 쓸 수 있으니, 링크나 파일로 보관하세요.",
    full: "브라우저 저장 공간이 가득 차서 최근 변경을 저장하지 못했습니다. 보관함을 정리하거나 링크로 보관하세요.",
    corrupt: "저장된 데이터 일부를 읽지 못했습니다. 그 데이터는 그대로 두었습니다.",
    lessons: "내 수업",
    name: "지금 퍼즐의 이름",
    save: "저장",
    notSaved: "저장하지 못했습니다. 브라우저 저장 공간이 가득 찼거나 막혀 있습니다.",
    saved: "저장한 퍼즐",
    empty: "아직 없습니다.",
    drafts: "최근 그림 (자동 저장)",
    sketches: "예제, 수업, 비교에서 고친 퍼즐",
    fragile:
      "보관함은 이 브라우저에만 저장되고, Safari는 7일 동안 방문하지 않으면 이를 지웁니다. 내보내 두면 안전합니다. 파일에는 그림, 프로그램, 숙제와 제출물도 함께 담깁니다.",
    remove: (name) => `${name} 삭제`,
    exportShelf: "보관함 내보내기",
    exportSome: "퍼즐과 수업만 내보내기",
    holdsAnswers: "이 파일에는 학생의 이름과 답이 들어 있습니다. 다른 사람에게 줄 때는 퍼즐과 수업만 내보내세요.",
    importShelf: "보관함 가져오기",
    unreadable: "읽을 수 없음",
    removeUnreadable: (count) => `읽을 수 없는 항목 ${count}개 삭제`,
  },
);
