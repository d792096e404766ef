import { catalogue } from "../../../js/lib/words/catalogue.ts";

export const functionWords = catalogue(
  {
    asks: {
      follow: "Write follow(token), which returns the line on which that token ends.",
      "all-home": "Write all_home(), which says whether every token ends on its own line.",
      "is-free": "Write is_free(row, gap), which says whether a rung may be added there.",
      "one-rung":
        "Write one_rung(), which says whether adding one rung can repair the ladder. If none can, leave the ladder as it was.",
      search:
        "Write search(start, left), which says whether left more rungs, in the slots from start on, can repair the ladder. If not, leave the ladder as it was.",
      "rungs-needed": "Write rungs_needed(), which returns the number of lines less the number of cycles.",
      "open-map": "Count the routes on a map whose cells are all free.",
      walls: "Count the routes on a map of free and blocked cells.",
      "no-turn": "Count the routes on a small map of free, blocked and no-turn cells.",
    } as Record<string, string>,
    program: "your program",
    gives: (call: string, got: string, expected: string) =>
      `On the board's puzzle, ${call} gives ${got}, and should give ${expected}.`,
    changes: (call: string) =>
      `On the board's puzzle, ${call} fails, and leaves the ladder changed. Take back each rung that you place.`,
    endless: (call: string) => `On the board's puzzle, ${call} does not end in time.`,
    crashes: (call: string) => `On the board's puzzle, ${call} stops with an error.`,
    nothing: "nothing",
    uncallable: "The check could not call it. Keep the starter's names, and leave reading the input to the last stage.",
    printed: "It printed:",
  },
  {
    asks: {
      follow: "그 말이 도착하는 세로선을 반환하는 follow(token)을 작성하세요.",
      "all-home": "모든 말이 제자리에 도착하는지 알려 주는 all_home()을 작성하세요.",
      "is-free": "그 자리에 가로선을 놓을 수 있는지 알려 주는 is_free(row, gap)을 작성하세요.",
      "one-rung":
        "가로선 하나를 추가해 고칠 수 있는지 알려 주는 one_rung()을 작성하세요. 안 되면 사다리를 그대로 두어야 합니다.",
      search:
        "start번 자리부터 가로선 left개를 더 놓아 고칠 수 있는지 알려 주는 search(start, left)를 작성하세요. 안 되면 사다리를 그대로 두어야 합니다.",
      "rungs-needed": "세로선 수에서 사이클 수를 뺀 값을 반환하는 rungs_needed()를 작성하세요.",
      "open-map": "모든 칸이 빈 길인 지도에서 경로의 수를 구하세요.",
      walls: "빈 길과 통행 금지 칸이 있는 지도에서 경로의 수를 구하세요.",
      "no-turn": "빈 길, 통행 금지, 회전 금지 칸이 있는 작은 지도에서 경로의 수를 구하세요.",
    },
    program: "내 프로그램",
    gives: (call, got, expected) => `판 위의 퍼즐에서 ${call}의 결과: ${got}. 맞는 값: ${expected}.`,
    changes: (call) =>
      `판 위의 퍼즐에서 ${call} 호출이 실패한 뒤 사다리가 바뀌어 있습니다. 놓은 가로선은 모두 되돌리세요.`,
    endless: (call) => `판 위의 퍼즐에서 ${call}의 실행이 시간 안에 끝나지 않습니다.`,
    crashes: (call) => `판 위의 퍼즐에서 ${call}의 실행이 에러로 멈춥니다.`,
    nothing: "없음",
    uncallable: "함수를 호출하지 못했습니다. 시작 코드의 이름을 그대로 쓰고, 입력 읽기는 마지막 단계로 남겨 두세요.",
    printed: "출력한 내용:",
  },
);
