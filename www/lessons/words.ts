import { catalogue } from "../messages/catalogue.ts";

export const t = catalogue(
  {
    lesson: "Lesson",
    page: (index: number, count: number) => `${index} of ${count}`,
    back: "Go back",
    on: "Continue",
    leave: "Leave the lesson",
    number: "Your answer",
    submit: "Answer",
    notYet: "Not yet. Step through the run to find out, then try again.",
    done: "Well done: lesson complete.",
    complete: "complete",
    nextLesson: "Next lesson",
    finish: "Finish",
  },
  {
    lesson: "수업",
    page: (index, count) => `${index} / ${count}`,
    back: "이전",
    on: "계속",
    leave: "수업 나가기",
    number: "내 답",
    submit: "제출",
    notYet: "아직 아닙니다. 단계를 넘기며 확인한 뒤 다시 해 보세요.",
    done: "잘했습니다. 수업을 마쳤습니다.",
    complete: "완료",
    nextLesson: "다음 수업",
    finish: "마치기",
  },
);
