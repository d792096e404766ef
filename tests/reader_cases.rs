//! Texts as people paste them, and damaged ones with the line to blame.
#![cfg(not(target_arch = "wasm32"))]

use serde_json::Value;
use stepladder::InputError;
use stepladder::city::City;
use stepladder::ladder::Ladder;

const LADDER: &str = "4 3 5\n1 1\n2 2\n4 3\n";
const CITY: &str = "2 3\n0 2 0\n1 0 0\n";

const LADDER_FORMS: &[&str] = &[
    "| H | N | M |\n|---|---|---|\n| 5 | 4 | 3 |\n\nrow gap\n1 1\n2 2\n4 3",
    "세로선 수, 높이, 가로선 수\n4, 5, 3\n행, 열\n1, 1\n2, 2\n4, 3",
    "4 5 3 // N H M\n1 1\n2 2\n4 3",
    "rungs lines rows\n3 4 5\n1 1\n2 2\n4 3",
    "n, h = 4, 5\nrungs = []\nrungs.append((1, 1))\nrungs.append((2, 2))\nrungs.append((4, 3))",
    "n, h = 4, 5\nrungs = [(1, 1), (2, 2), (4, 3)]\nfor a, b in rungs:\n    board[a][b] = 1",
    "// 15684\n// 2021.03.05\nint main() {\n  // 1\n  f(0, 1); // 1 2\n}\n/*\n4 3 5\n1 1\n2 2\n4 3\n*/",
    "int main() {\n  int n = 5, h = 6;\n  for (;;)\n  {}\n}\n/*\n4 3 5\n1 1\n2 2\n4 3\n*/",
    "4 3 5 # N M H\n1 1 // top\n2 2 /* middle */\n4 3",
    "# 4 3 5\n1 1\n2 2\n4 3",
    "# N = 4, H = 5\nrungs = [(1, 1), (2, 2), (4, 3),\n  # (5, 1)\n]",
    "/*\n4 3 5 // N M H\n1 1\n2 2\n4 3\n*/",
    "n, m, h = (4, 3, 5)\nrungs = [(1, 1), (2, 2), (4, 3)]",
    "a = [(1, 1), (2, 2), (4, 3)]\nprint(solution(4, 3, 5, a))",
    "{\n  \"rungs\": [[1, 1], [2, 2], [4, 3]],\n  \"answer\": 3,\n  \"h\": 5,\n  \"n\": 4\n}",
    "N = 5, H = 6\n4 3 5\n1 1\n2 2\n4 3\n\nN = 3, M = 0, H = 2",
    "4.000e+00 3.000e+00 5.000e+00\n1.0 1.0\n2.0 2.0\n4.0 3.0",
    "가로선 `1 1`은 맨 위에 있다.\n\n4 3 5\n1 1\n2 2\n4 3",
    "import sys\nn, m, h = map(int, input().split())\nrungs = []\nans = 4\nfor _ in range(m):\n    \
     rungs.append((a - 1, b - 1))  # 0, 1\nsolve(0, 0, 0)\ndfs(1, 1, 0, [])\n\"\"\"\n4 3 5\n1 1\n2 2\n4 3\n\"\"\"",
    "4 3 5\r1 1\r2 2\r4 3",
    "４　３　５\n１　１\n２\u{200b} ２\n４\u{2009}３",
    "4\t3\t5\n1\t1\t\n2\t2\t\n4\t3\t",
    "4,3,5\n1,1,\n2,2,\n4,3,",
    "4.0 3.0 5.0\n1.0 1.0\n2.0 2.0\n4.0 3.0",
    "4 3 5\n1 1 2 2 4 3",
    "Entrada\n4 3 5\n1 1\n2 2\n4 3\nSalida\n3",
    "4\n3\n5\n1 1\n2 2\n4 3",
    "4\n3\n5\n1\n1\n2\n2\n4\n3",
    "4 3 5 / 1 1 / 2 2 / 4 3",
    "1\n4 3 5\n1 1\n2 2\n4 3",
    "예제 입력 1 복사\n4 3 5\n1 1\n2 2\n4 3\n예제 출력 1 복사\n-1",
    "예제입력1\n\n4 3 5\n1 1\n2 2\n4 3\n\n예제출력1\n\n3",
    "입력: 4 3 5\n1 1\n2 2\n4 3\n정답은 3",
    "入力例 1\n4 3 5\n1 1\n2 2\n4 3\n出力例 1\n3",
    "<입력>\n4 3 5\n1 1\n2 2\n4 3\n<출력>\n3",
    "### Sample Input #1\n```\n4 3 5\n1 1\n2 2\n4 3\n```\n**Sample Output:**\n```\n3\n```",
    "[백준] 15684번: 사다리 조작 (C++)\nhttps://www.acmicpc.net/problem/15684\n\n4 3 5\n1 1\n2 2\n4 3\n감사합니다 :)",
    "N M H\n4 3 5\nrungs:\n1 1\n2 2\n4 3",
    "N = 4, M = 3, H = 5\n1 1\n2 2\n4 3",
    "N = 4, M = 3, H = 5\n4 3 5\n1 1\n2 2\n4 3",
    "// 4 3 5\n// 1 1\n// 2 2\n// 4 3\n// answer: 3",
    "/* 4 3 5\n * 1 1\n * 2 2\n * 4 3 */",
    "/**\n * 4 3 5\n * 1 1\n * 2 2\n * 4 3\n */",
    "-- 4 3 5\n-- 1 1\n-- 2 2\n-- 4 3",
    "> 4 3 5\n> 1 1\n> 2 2\n> 4 3",
    "<!--\n4 3 5\n1 1\n2 2\n4 3\n-->",
    "<pre>4 3 5<br>1&nbsp;1<br>2 2<br>4 3</pre>",
    "data = '''4 3 5\n1 1\n2 2\n4 3'''.split()",
    "const input = `4 3 5\n1 1\n2 2\n4 3`;",
    r#"run("4 3 5\n1 1\n2 2\n4 3\n");"#,
    "String s = \"4 3 5\\n\" +\n  \"1 1\\n\" +\n  \"2 2\\n\" +\n  \"4 3\";",
    "./a.out <<EOF\n4 3 5\n1 1\n2 2\n4 3\nEOF",
    "[[4, 3, 5], [1, 1], [2, 2], [4, 3]]",
    "[4, 3, 5, [[1, 1], [2, 2], [4, 3]]]",
    "4 3 5\n[[1, 1], [2, 2], [4, 3]]",
    "4 3 5\n(1, 1)\n(2, 2)\n(4, 3)",
    "4 3 5 (1, 1), (2, 2), (4, 3)",
    "solution(4, 3, 5, [(1, 1), (2, 2), (4, 3)])",
    "solution(4, 5, [[1, 1], [2, 2], [4, 3]])",
    "N, M, H = 4, 3, 5\nrungs = [(1, 1), (2, 2), (4, 3)]",
    r#"{"n": 4, "h": 5, "rungs": [[1, 1], [2, 2], [4, 3]]}"#,
    "val n = 4; val m = 3; val h = 5\nval rungs = listOf(Pair(1, 1), Pair(2, 2), Pair(4, 3))",
    "int N = 4, M = 3, H = 5;\nvector<pair<int, int>> v;\nv.push_back({1, 1});\nv.emplace_back(2, 2);\nv.push_back(make_pair(4, 3));",
    "#include <cstdio>\nint a[31][11], n, m, h;\nint main() {\n  int ans = 4;\n  scanf(\"%d %d %d\", &n, &m, &h);\n  \
     for (int i = 0; i < m; i++) a[i][0] = 1;\n  if (ans > 3) printf(\"-1\\n\");\n  return 0;\n}\n/*\n4 3 5\n1 1\n2 2\n4 3\n*/",
];

const CITY_FORMS: &[&str] = &[
    "def f():\n    g = [0] * 3\n    g[0] = 1\ndef go(g):\n    g[0][0] = 1\ng = [[0, 2, 0], [1, 0, 0]]",
    "columns rows\n3 2\n0 2 0\n1 0 0",
    "가로 세로\n3 2 0 2 0 1 0 0",
    "n m\n3 2\n020\n100",
    "n m\n2 3\n020\n100",
    "0E+00,2E+00,0E+00\n1e0,0.00E+00,0",
    "방향은 [(0, 1), (1, 0)] 두 가지이다.\n\n[[0, 2, 0], [1, 0, 0]]",
    "int main() {\n  go(0, 0,\n     1, 0);\n  int x = a +\n    1000000007;\n  solution(2, 3, {{0,2,0},{1,0,0}});\n}",
    "def f():\n    w = [[1, 2], [3, 4]]\nprint(solution(2, 3, [[0, 2, 0], [1, 0, 0]]))",
    "{{0, 2, 0}, // first\n{1, 0, 0}}",
    "0 2 0 # top\n1 0 0 # bottom",
    "[[0, 2, /* 1, */ 0], # 1\n [1, 0, 0] # 2\n]",
    "[[0, 2, 0],\n #[0, 0, 0]],\n [1, 0, 0]]",
    "v.push_back({0, 2, 0});\n// v.push_back({0, 0, 0});\nv.push_back({1, 0, 0});",
    "# g = [[0, 0], [0, 0]]\ng = [[0, 2, 0], [1, 0, 0]]\n# print(solution(2, 2, g))\nprint(solution(2, 3, g))",
    "# [[0, 2, 0], # top\n#  # [0, 0, 0],\n#  [1, 0, 0]]",
    ">>> g = [[0, 2, 0],\n...      [1, 0, 0]]",
    "In [1]: g = [[0, 2, 0],\n   ...:      [1, 0, 0]]",
    "Out[2]: \narray([[0., 2., 0.],\n       [1., 0., 0.]], dtype=float32)",
    "[[np.float64(0.0), np.uint8(2), np.int32(0)], [1, 0, 0]]",
    "const int M = 501, N = 501;\nint dp[M][N] = {{0,}};\nint main() {\n  vector<vector<int>> v = {{0,2,0},{1,0,0}};\n}",
    "int m = 0, n = 0;\n/*\n0 2 0\n1 0 0\n*/",
    "dirs = [(0, 1), (1, 0)]\ng = [[0, 2, 0], [1, 0, 0]]",
    "int way[2][2] =\n{{1, 0}, {0, 1}};\nint dx[] = {\n  0, 1\n};\nint main() { solution(2, 3, {{0,2,0},{1,0,0}}); }",
    "def solution(m, n, g):\n    todo = deque([(0, 0, 1)])\n    todo.append((0, 0))\n    dp[0] = [1, 0]\n    \
     for a, b in ((0, 1), (1, 0)):\n        print(n // 2, '#')\n    return 0, 0, 1\nprint(solution(2, 3, [[0, 2, 0], [1, 0, 0]]))",
    "function solution(m, n, g) {\n  const step = [[-1, 0], [0, -1]];\n  dp[0][0] = [1, 0];\n  ...\n}\n\
     console.log(solution(2, 3, [[0, 2, 0], [1, 0, 0]])); // 1",
    "int main() {\n  q.push({0, 0});\n  v.push_back({0, 2, 0});\n  v.push_back({1, 0, 0});\n  solution(2, 3, v);\n}",
    "그림은 m = 3, n = 6 인 도시를 나타낸다.\n\n[[0, 2, 0], [1, 0, 0]]\n\n다음은 m = 4, n = 4 인 경우이다.",
    "1 ≤ m, n ≤ 500\n1. 칸은 0, 1, 2 중 하나이다.\n`0`: 자유\n(0, 0)에서 출발한다.\n\n[[0, 2, 0], [1, 0, 0]]",
    "m,n\n2,3\nA,B,C\n0,2,0\n1,0,0",
    "2 3 0 2 0 1 0 0",
    "2 3\n0 2 0 1 0 0",
    "2 3 020 100",
    "Map 3 (2 x 3)\n0 2 0\n1 0 0",
    "2 3\ncity_map:\n0 2 0\n1 0 0",
    r"\[\[0, 2, 0\], \[1, 0, 0\]\]",
    "{\n  // my map\n  {0, 2, 0},\n  {1, 0, 0}\n}",
    "int dx[2] = {0, 1};\nint main() { solution(2, 3, {{0, 2, 0}, {1, 0, 0}}); }",
    "def solution(m, n, city_map):\n    dp = [[0] * n for _ in range(m)]\n    memo = [[[0, 0] for _ in dp] for _ in dp]\n    \
 return dp[-1][-1]\n\nprint(solution(2, 3, [[0, 2, 0], [1, 0, 0]]))",
    "2\n3\n0 2 0\n1 0 0",
    "2 x 3\n0 2 0\n1 0 0",
    "size: 2×3\n020\n100",
    "2,3,\n0,2,0\n1,0,0",
    "0 2 0\n\n1 0 0\n",
    "0 2 0\n1 0 0\n\n1",
    "０，２，０\n１，０，０",
    "\"0\",\"2\",\"0\"\n\"1\",\"0\",\"0\"",
    "A,B,C\n0,2,0\n1,0,0",
    "\t0\t2\t0\n\t1\t0\t0",
    "| 0 | 2 | 0 |\n|:-:|:-:|:-:|\n| 1 | 0 | 0 |",
    "+---+---+---+\n| 0 | 2 | 0 |\n+---+---+---+\n| 1 | 0 | 0 |\n+---+---+---+",
    "[1832] 보행자 천국\n0: free, 1: blocked, 2: no turning\n0 2 0\n1 0 0\nThanks!",
    "2 3\nmap:\n0 2 0\n1 0 0",
    "# 020\n# 100",
    "[0 2 0; 1 0 0]",
    "[[0 2 0]\n [1 0 0]]",
    "[0, 2, 0]\n[1, 0, 0]",
    "[0, 2, 0], [1, 0, 0]",
    "- [0, 2, 0]\n- [1, 0, 0]",
    "((0, 2, 0), (1, 0, 0))",
    r#"["020", "100"]"#,
    r#"solution(2, 3, ["0 2 0", "1 0 0"])"#,
    "[['0', '2', '0'], ['1', '0', '0']]",
    ">>> np.array([[0, 2, 0],\n          [1, 0, 0]], dtype=np.int32)",
    "m, n, city_map = 2, 3, [[0, 2, 0], [1, 0, 0]]",
    "n = 3\nm = 2\ngrid = [  # my map\n  [0, 2, 0],\n  [1, 0, 0],\n]",
    "city_map = [[0, 2, 0], [1, 0, 0]]\nprint(solution(2, 3, city_map))  # 1",
    "solution(m=2, n=3, city_map=[[0, 2, 0], [1, 0, 0]])",
    "solution(\n    2,\n    3,\n    [[0, 2, 0], [1, 0, 0]],\n)",
    "solution(2, 3,\n    [[0, 2, 0], [1, 0, 0]])",
    "self.assertEqual(solution(2, 3, [[0, 2, 0], [1, 0, 0]]), 1)",
    "# [[0, 2, 0],\n#  [1, 0, 0]]",
    "int map[2][3] = {{0, 2, 0}, {1, 0, 0}};",
    "vector<vector<int>> v{{0, 2, 0}, {1, 0, 0}};",
    "cout << solution(2, 3, {{0, 2, 0}, {1, 0, 0}}) << endl;",
    "solution(2, 3, vector<vector<int>>{vector<int>{0, 2, 0}, vector<int>({1, 0, 0})});",
    "int m = 2, n = 3;\nvector<vector<int>> v;\nv.push_back({0, 2, 0});\nv.push_back(vector<int>{1, 0, 0});\nsolution(m, n, v);",
    "v[0] = {0, 2, 0};\nv[1] = {1, 0, 0};",
    "rows = []\nrows.append([0, 2, 0])\nrows.append([1, 0, 0])",
    "class Main {\n  public static void main(String[] args) {\n    int[][] map = {{0, 2, 0}, {1, 0, 0}};\n    \
     System.out.println(new Solution().solution(2, 3, map));\n  }\n}",
    "assertEquals(1, s.solution(2, 3, new int[][]{new int[]{0, 2, 0}, new int[]{1, 0, 0}}));",
    "List<List<Integer>> map = List.of(List.of(0, 2, 0), List.of(1, 0, 0));",
    "map.add(Arrays.asList(0, 2, 0));\nmap.add(new ArrayList<>(List.of(1, 0, 0)));",
    "val map: Array<IntArray> = arrayOf(\n  intArrayOf(0, 2, 0),\n  intArrayOf(1, 0, 0)\n)",
    "let m: Int = 2\nlet n: Int = 3\nlet cityMap: [[Int]] = [[0, 2, 0], [1, 0, 0]]",
    "solution(m: 2, n: 3, cityMap: [[0, 2, 0], [1, 0, 0]])",
    "m, n := 2, 3\ncityMap := [][]int{[]int{0, 2, 0}, {1, 0, 0}}",
    "grid := [2][3]int{{0, 2, 0}, {1, 0, 0}}",
    "let map: Vec<Vec<i32>> = vec![vec![0, 2, 0], vec![1, 0, 0]];",
    "let map: [[u8; 3]; 2] = [[0, 2, 0], [1, 0, 0]];",
    "int[,] map = new int[,] { { 0, 2, 0 }, { 1, 0, 0 } };",
    "const map2: number[][] = [[0, 2, 0], [1, 0, 0]];",
    r#"{"answer": 1, "city_map": [[0, 2, 0], [1, 0, 0]], "m": 2, "n": 3}"#,
    "테스트 1\n입력값 〉\t2, 3, [[0, 2, 0], [1, 0, 0]]\n기댓값 〉\t1\n실행 결과 〉\t테스트를 통과하였습니다.",
    "입력값 〉 2, 3, [[0, 2, 0], [1, 0, 0]] / 기댓값 〉 1",
    "입출력 예\nm\nn\ncity_map\nanswer\n2\n3\n[[0, 2, 0], [1, 0, 0]]\n1",
    "Example 1:\nInput: m = 2, n = 3, grid = [[0,2,0],[1,0,0]]\nOutput: 1\nExplanation: there is 1 route.",
];

/// `@` stands for one puzzle.
const PAIRS: &[&str] = &[
    "@\n\n@",
    "@\n---\n@",
    "@\n=====\n@",
    "2\n@\n\n@",
    "@\n\n1\n\n@\n\n0",
    "Test 1\n@\nTest 2\n@",
    "#1\n@\n#2\n@",
    "1)\n@\n2)\n@",
    "First\n@\n\nSecond\n@",
    "```\n@\n```\n```\n@\n```",
    "예제 입력 1\n@\n예제 출력 1\n1\n예제 입력 2\n@\n예제 출력 2\n0",
    "in:\n@\nout: 1\nin:\n@\nout: 0",
];

const DAMAGED_LADDERS: &[(&str, usize)] = &[
    ("4 3 5\n1 1\n2 l\n4 3", 3),
    ("4 3 5\n1 1\n2\n4 3", 3),
    ("4 3 5\n1 1\n2 2 2\n4 3", 3),
    ("4 3 5\n1 1\n2 -2\n4 3", 3),
    ("4 3 5\n1 1\n2 1/2\n4 3", 3),
    ("4 3 5\n1 1\noops\n2 2\n4 3", 3),
    ("4 3 5\n1 1\n# a note\n2 2\n4 3", 3),
    ("4 3 5\n1 1\n...\n4 3", 3),
    ("4 3 5\n1 1\n2 2\n예제 출력 1\n3", 4),
    ("4 3 5\n1 1\n2 2\n\n3 0 4", 5),
    ("4 3 5\n1 1\n2 2\n\n3", 5),
    ("4 1 5\n1 1\n2", 3),
    ("4 1 5\n1 1\n\n2 2", 4),
    ("4 1 5 1 1 2 2", 1),
    ("4 three 5\n1 1", 1),
    ("4 5\n1 1", 1),
    ("4 -1 5", 1),
    ("4 1000000000000000000000 5", 1),
    ("33 0 5", 1),
    ("4 0 201", 1),
    ("3\n3 0 4\n3 0 4", 3),
    ("1\n3 0 4\n3 0 4", 3),
    ("[[1, 1], [2, 2]]", 1),
    ("solution(4, 2, [[1, 1], [2, 2]])", 1),
    ("solution(4, 3, 5, [[1, 1], [2, 2]])", 1),
    ("solution(4, 0, 5, [[1, 1]])", 1),
    ("solution(4, 2, 5, [[1, 1, 2, 2]])", 1),
    ("n = 4\nm = 1\nh = 5", 3),
];

const DAMAGED_CITIES: &[(&str, usize)] = &[
    ("O 0 0\n0 0 0", 1),
    ("0 0 0\n0 0 O", 2),
    ("0 0 0\nx x x", 2),
    ("oops 0\n0 0", 1),
    ("0 0\n0 oops", 2),
    ("0 0\nNaN 0", 2),
    ("x200\n0000", 1),
    ("0 0 0\n# # #\n0 0 0", 2),
    ("[[0, 0], [0, 0]]\n[0, 0]", 2),
    ("[[0] * 2, [0, 0]]", 1),
    ("[0, 0]\n[0] * 2", 2),
    ("\u{feff}0,NaN\n0,0", 1),
    ("0110\n1oops20", 2),
    ("1 3\n0 0 0\n1 1 0", 3),
    ("0200\n0l00\n0000", 2),
    ("0200\n00?0", 2),
    ("0200\n000", 2),
    ("0 0 #\n# 0 0", 1),
    ("1 0 0\n0 0 0", 1),
    ("1 2 0 0\n0 0 0 0", 2),
    ("100\n000", 1),
    ("1\n0\n0", 1),
    ("0 0\n0 0.5", 2),
    ("0 0\n0 0\n20", 3),
    ("0,0,#N/A\n0,0,#N/A", 1),
    ("0,2E+01\n0,0", 1),
    ("hello ", 1),
    ("0 # 0\n0 # 0", 1),
    ("0 0 0\n# 0 0\n0 0 0", 2),
    ("0 0 0\n0 0 0\n# 0 0", 3),
    ("0 0\n# second\n0 0", 2),
    ("[[0, 0],\n // ...\n [0, 0]]", 2),
    ("0,0;2,0\n1,0;0,0", 2),
    ("| 0 | 1 |\n|---|---|\n| 0 | 0 |", 1),
    ("[[0. 0.5]\n [0. 0.]]", 1),
    ("0.0e+00 2.5e+00\n0.0e+00 0.0e+00", 1),
    ("[[np.int64(0), np.int64(3)]]", 1),
    ("# 0 0\n# 0 3", 2),
    ("def f(g):\n    pass\ng = [[0, x], [0, 0]]\nsolution(2, 2, g)", 3),
    ("def f(g):\n    pass\ng = [[0, 0], [0, 3]]", 3),
    ("{\"map\": [[0, 0], [0, 0]], \"m\": 3, \"n\": 2}", 1),
    ("0 0\n0 0\n…", 3),
    ("0 0\n0 0\noops\n0 0", 3),
    ("0 0\n\noops\n\n0 0", 3),
    ("[[0, 1], [0, 0]][::-1]", 1),
    ("0 0\n\n2 2\n0 0\n0 0", 4),
    ("0 0 0\n0 0 0\n\n1 1 0", 4),
    ("S,,\n0,1,0", 1),
    ("Start . .\n0 1 0", 1),
    ("0,,\n,,\n0,,", 1),
    ("def block(r, c):\n    g[r][c] = 1\ng = [[0, 0], [0, 0]]\nblock(0, 1)", 2),
    ("S..#\n0100\n0020", 1),
    ("S F X F\n0 1 0 0", 1),
    ("□ ■ □\n0 1 0", 1),
    ("□■□\n010", 1),
    ("- * -\n0 1 0", 1),
    (".,#,.\n0,1,0", 1),
    ("🚗 ⬜ ⬛\n0 1 0", 1),
    ("0 1 0\n. . G", 2),
    ("0 0\n0 0\n\n0 0", 4),
    ("0,0 0,0", 1),
    ("0,,0\n0,,0", 1),
    (",0,0\n0,0,", 1),
    ("0,0\n0,0\n,\n0,0\n0,0", 3),
    ("0,0,0\n0,0,\n0,0,0", 2),
    ("3 2\n0 0\n0 0", 3),
    ("2 2\n0 0\n0 0\n0 0", 4),
    ("2 2\n0 0\n0 0\n\n0 0", 5),
    ("2 3\n0 0\n0 0", 2),
    ("2 2\n0 0\n---\n0 0", 3),
    ("0 3\n", 1),
    ("2001 1\n0", 1),
    ("2000 2000\n2000 2000", 2),
    ("[[0, 0],\n [0, 0]", 2),
    ("[[0, 0],\n [0, 0]]]", 2),
    ("[0, 0],\n [0, 0]]", 2),
    ("[[0, 0,\n [0, 0]]", 2),
    ("[[0, 0},\n [0, 0]]", 1),
    ("[[0, 0],\n 0, 0]]", 2),
    ("solution(2, 2, [[0, 0], [0, 0]]", 1),
    ("[[O, 0],\n [0, 0]]", 1),
    ("[[x, y],\n [0, 0]]", 2),
    ("[[0, 0],\n [],\n [0, 0]]", 2),
    ("[[0, 0],\n ...,\n [0, 0]]", 2),
    ("[[0, 0, ...],\n [0, 0, ...]]", 1),
    ("[[0, 0],\n oops\n [0, 0]]", 2),
    ("[[0,, 0], [0,, 0]]", 1),
    ("[[0, 0], [0, [0]]]", 1),
    ("[[0, 0]] * 2", 1),
    ("[[0] * 2 for _ in range(2)]", 1),
    ("int map[3][2] = {{0, 0}, {0, 0}};", 1),
    ("m = 3\nn = 2\nmap = [[0, 0], [0, 0]]", 3),
    ("map = [[0, 0], [0, 0]]\nsolution(3, 2, map)", 2),
    ("solution(-2, 2, [[0, 0], [0, 0]])", 1),
    ("v.push_back({0, 0});\nv.push_back({0, x});", 2),
];

fn read(puzzle: &str, text: &str) -> Result<Vec<String>, InputError> {
    Ok(match puzzle {
        "ladder" => Ladder::parse_all(text)?.iter().map(Ladder::to_text).collect(),
        _ => City::parse_all(text)?.iter().map(City::to_text).collect(),
    })
}

fn misread(puzzle: &str, text: &str, same: &[&str]) -> Option<String> {
    let found = read(puzzle, text);
    (!found.as_ref().is_ok_and(|found| found == same)).then(|| format!("{text:?} gave {found:?}"))
}

fn misjudged(puzzle: &str, text: &str, line: Option<usize>) -> Option<String> {
    let found = read(puzzle, text);
    let is_right = found.as_ref().is_err_and(|error| line.is_none() || error.line() == line);
    (!is_right).then(|| format!("{text:?} gave {found:?}, not an error on line {line:?}"))
}

#[track_caller]
fn assert_none(failures: impl Iterator<Item = String>) {
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

fn cases(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

fn string(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn ladder_forms_read_the_same() {
    assert_none(LADDER_FORMS.iter().filter_map(|text| misread("ladder", text, &[LADDER])));
}

#[test]
fn city_forms_read_the_same() {
    assert_none(CITY_FORMS.iter().filter_map(|text| misread("city", text, &[CITY])));
}

#[test]
fn two_puzzles_are_told_apart() {
    let forms = [
        ("ladder", LADDER.trim(), LADDER),
        ("ladder", "3 0 4", "3 0 4\n"),
        ("ladder", "solution(4, 3, 5, [[1, 1], [2, 2], [4, 3]])", LADDER),
        ("ladder", "solution(3, 0, 4, [])", "3 0 4\n"),
        ("ladder", "n = 3\nm = 0\nh = 4\nrungs = []", "3 0 4\n"),
        ("city", CITY.trim(), CITY),
        ("city", "0 2 0\n1 0 0", CITY),
        ("city", "020\n100", CITY),
        ("city", "[[0, 2, 0], [1, 0, 0]]", CITY),
    ];
    assert_none(PAIRS.iter().flat_map(|pair| {
        forms.iter().filter_map(|&(puzzle, text, same)| misread(puzzle, &pair.replace('@', text), &[same, same]))
    }));
}

#[test]
fn damaged_ladders_are_refused_at_the_right_line() {
    assert_none(DAMAGED_LADDERS.iter().filter_map(|&(text, line)| misjudged("ladder", text, Some(line))));
}

#[test]
fn damaged_cities_are_refused_at_the_right_line() {
    assert_none(DAMAGED_CITIES.iter().filter_map(|&(text, line)| misjudged("city", text, Some(line))));
}

#[test]
fn a_change_after_the_literal_is_refused_by_name() {
    let python = [
        "@[1][1] = 1",
        "@[1] = [2, 0]",
        "@[len(@) - 1][0] += 1",
        "@ += [[2, 0]]",
        "@.append([2, 0])",
        "@[0].append(0)",
        "@.insert(0, [0, 0])",
        "@.pop()",
        "del @[0]",
        "@.reverse()",
        "@ = @[::-1]",
        "@ = [[0, 1], [0, 0]]",
        "@[0][1], x = 1, 2",
        "@, x = @[::-1], 2",
        "for i in range(2): @[i][1] = 1",
        "for i, row in enumerate(@): row[1] = 1",
        "other = @; other[0][1] = 1",
    ];
    let braced = [
        "@[0][1]++;",
        "if (x) @[0][1] = 1;",
        "@.push_back({2, 0});",
        "@.at(0).at(1) = 1;",
        "@.erase(@.begin());",
        "swap(@[0], @[1]);",
        "reverse(@.begin(), @.end());",
        "for (auto& row : @) for (int& cell : row) cell = 0;",
        "cin >> @[0][1];",
        "@.get(0).set(1, 2);",
        "@[1] = new int[]{2, 0};",
        "for (int[] row : @) Arrays.fill(row, 0);",
    ];
    let literals = [
        ("city", "@ = [[0, 2], [1, 0]]\n?\nprint(solution(2, 2, @))", &python[..]),
        ("ladder", "@ = [(1, 1), (2, 2)]\n?\nprint(solution(4, 5, @))", &python),
        ("city", "vector<vector<int>> @ = {{0, 2}, {1, 0}};\n?\nsolution(2, 2, @);", &braced),
        ("ladder", "int[][] @ = {{1, 1}, {2, 2}};\n?\nsolution(4, 2, 5, @);", &braced),
        ("city", "m, n, @ = 2, 2, [[0, 2], [1, 0]]\n?", &python[..3]),
        (
            "city",
            "@.append([0, 0])\n?\nsolution(1, 2, @)",
            &["for _ in range(3): @.append([0, 0])", "@.append(more)", "@[0] = [0, 0]"],
        ),
        ("ladder", "n, h = 4, 5; rungs = []\n?", &["for i in range(3): rungs.append((i + 1, 1))"]),
    ];
    assert_none(literals.iter().flat_map(|&(puzzle, literal, changes)| {
        itertools::iproduct!(changes, ["g", "grid"]).filter_map(move |(change, name)| {
            let text = literal.replace('?', change).replace('@', name);
            let found = read(puzzle, &text).map_err(|error| (error.code(), error.line()));
            (found != Err(("changed-later", Some(2)))).then(|| format!("{text:?} gave {found:?}"))
        })
    }));
}

#[test]
fn a_table_that_is_sliced_or_turned_on_its_way_to_the_solver_is_refused() {
    let called = |argument: &str| format!("g = [[0, 0, 1], [0, 0, 0], [0, 0, 0]]\nprint(solution(3, 3, {argument}))");
    let mut texts =
        ["g[::-1]", "g[1:]", "[r[:2] for r in g]", "list(zip(*g))", "np.zeros_like(g)"].map(called).to_vec();
    texts.push("import numpy as np\ng = np.array([[0, 0, 1], [0, 0, 0]])[::-1]\nprint(solution(2, 3, g))".into());
    assert_none(texts.iter().filter_map(|text| {
        let found = read("city", text).map_err(|error| (error.code(), error.line()));
        (found != Err(("changed-later", Some(2)))).then(|| format!("{text:?} gave {found:?}"))
    }));
    let ladder = read("ladder", "n = 3; h = 3; rungs = [(1, 1), (2, 1)]\nprint(solution(n, h, rungs[:1]))");
    assert_eq!(ladder.map_err(|error| error.code()), Err("changed-later"));
    for copy in ["g[:]", "[r[:] for r in g]", "copy.deepcopy(g)"] {
        assert_eq!(read("city", &called(copy)), read("city", &called("g")));
    }
}

#[test]
fn a_table_that_is_derived_under_a_new_name_and_solved_is_refused() {
    let city = |value: &str, solved: &str| {
        read("city", &format!("g = [[0, 2, 0], [1, 0, 0]]\nb = {value}\nprint(solution({solved}))"))
    };
    let blame = |found: Result<_, InputError>| found.map_err(|error| (error.code(), error.line()));
    for value in [
        "g[::-1]",
        "list(reversed(g))",
        "[list(r) for r in zip(*g)]",
        "[[2 - c for c in r] for r in g]",
        "[r for r in g if any(r)]",
        "np.array(g).T",
        "g + more",
        "g.concat(g);",
        "[[0 if g[i][j] == 1 else g[i][j] for j in range(3)] for i in range(2)]",
        "[[g[i][j] * 2 for j in range(3)] for i in range(2)]",
        "[[g[j][i] for j in range(2)] for i in range(3)]",
        "g.slice(1);",
        "g.map(([a, c, d]) => [d, c, a]);",
        "g[::-1]\nc = b\nb = copy.deepcopy(c)",
        "g[:]; c = b[1:]; b = c",
    ] {
        for solved in ["2, 3, b", "len(g), len(g[0]), b", "m=2, n=3, city_map=b"] {
            assert_eq!(blame(city(value, solved)), Err(("changed-later", Some(2))), "{value}");
        }
    }
    for copy in [
        "g[:]",
        "[r[:] for r in g]",
        "copy.deepcopy(g)",
        "[[c for c in r] for r in g]",
        "g.map(r => [...r]);",
        "g.map(r => r.concat());",
        "[g[i][:] for i in range(2)]",
        "[[g[i][j] for j in range(3)] for i in range(2)]",
    ] {
        assert_eq!(city(copy, "2, 3, b"), Ok(vec![CITY.into()]), "{copy}");
    }
    for (helper, solved) in [
        ("max(len(r) for r in g)", "2, b, g"),
        ("[[False] * len(r) for r in g]", "0, 0, b, g"),
        ("[[-1 for _ in r] for r in g]", "1, 2, b"),
    ] {
        assert_eq!(city(helper, solved), Ok(vec![CITY.into()]), "{helper}");
    }
    for solved in ["2, 3, g", "g, b"] {
        assert_eq!(city("g[::-1]", solved), Ok(vec![CITY.into()]), "{solved}");
    }
    let ladder = "rungs = [[1,2],[3,1]]\nswapped = [[b,a] for a,b in rungs]\nprint(solution(4,2,4,swapped))";
    assert_eq!(blame(read("ladder", ladder)), Err(("changed-later", Some(2))));
}

#[test]
fn a_change_is_blamed_before_the_list_that_drives_it() {
    for top in [
        "@\nfor r, c in [(1,1),(0,2)]:",
        "@; walls = [(1,1),(0,2)]\nfor r, c in walls:",
        "walls = [(1,1),(0,2)]; @\nfor r, c in walls:",
    ] {
        let top = top.replace('@', "city_map = [[0,0,0],[0,0,0],[0,0,0]]");
        let found = City::parse(&format!("{top}\n    city_map[r][c] = 1\nprint(solution(3,3,city_map))"));
        assert_eq!(found.map_err(|error| (error.code(), error.line())), Err(("changed-later", Some(3))), "{top}");
    }
}

#[test]
fn sizes_in_words_are_followed() {
    let sizes = [
        "가로 3 세로 2",
        "세로: 2, 가로: 3",
        "가로 3칸 x 세로 2칸",
        "2행 3열",
        "width 3 height 2",
        "2 rows by 3 columns",
    ];
    assert_eq!(read("city", "가로 3 세로 2\n0 0 0 0 1 0"), Ok(vec!["2 3\n0 0 0\n0 1 0\n".into()]));
    assert_none(sizes.iter().filter_map(|sizes| misread("city", &format!("{sizes}\n0 2 0 1 0 0"), &[CITY])));
}

#[test]
fn a_note_below_the_rungs_may_not_give_another_order() {
    for (note, line) in [
        ("\n(each line is: gap row)", 4),
        (" # gap, row (1-based)", 3),
        ("\n(gap row, from 1)", 4),
        ("\n\nOutput: 2\n(열, 행)", 6),
    ] {
        let found = Ladder::parse(&format!("4 2 4\n1 2\n3 1{note}"));
        assert_eq!(found.map_err(|error| (error.code(), error.line())), Err(("heading-order", Some(line))), "{note}");
    }
    for note in [
        "(4 columns, 4 rows)",
        "# check each line, row by row",
        "세로선 4개, 가로선 2개",
        "def f(x, y):\n  return x, y",
        "(each line is: row gap)",
        "for x, y in rungs:\n  draw(x, y)",
        "\n세로선 가로선 높이\n3 0 4",
    ] {
        assert!(Ladder::parse_all(&format!("{LADDER}{note}")).is_ok(), "{note}");
    }
}

#[test]
fn a_change_to_the_copy_that_is_solved_is_refused() {
    let python = "g = [[0, 0], [0, 0]]\nb = ?\nb[0][1] = 1\nprint(solution(2, 2, @))";
    let braced = "int[][] g = {{0, 0}, {0, 0}};\n?;\nb[0][1] = 1;\nsolution(2, 2, @);";
    for (text, copy, solved) in [
        (python, "copy.deepcopy(g)", "b"),
        (python, "[row[:] for row in g]", "b"),
        (python, "g.copy()", "g"),
        (braced, "auto b = g", "b"),
        (braced, "vector<vector<int>> b = g", "b"),
        (braced, "int[][] b = g.clone()", "g"),
    ] {
        let found = read("city", &text.replace('?', copy).replace('@', solved));
        assert_eq!(found.map_err(|error| (error.code(), error.line())), Err(("changed-later", Some(3))), "{copy}");
    }
    assert!(read("city", &python.replace('?', "copy.deepcopy(g)").replace('@', "g")).is_ok());
}

#[test]
fn code_that_leaves_the_literal_alone_does_not_stop_it() {
    let lines = [
        "dp = [[0] * 3 for _ in g]\ndp[0][0] = 1\ndp[g[0][1]][0] += g[1][1]",
        "if g[0][1] == 1 or g[0][0] != 2 or g[1][1] <= 1: pass",
        "for row in g:\n    print(row)\nfor row in dp:\n    row[0] = 1",
        "for i in range(2): pass\nways = [[0, 0, 0], [0, 0, 0]]\nways[0][0] = 1",
        "cell = g[0][1]\ncell += 1",
        "def solution(m, n, g):\n    g[0][0] = 1\n\n    return 0",
        "vector<vector<int>> ways = g;\nways[0][0] = 1;\nseen.insert(g[0]);",
        "if (i > 0 && g[i][j] == 2 && x > g[0][0]) x = 1;",
        "show(g=g) # g[0][1] = 1",
    ];
    let text = |line: &str| format!("g = [[0, 2, 0], [1, 0, 0]]\n{line}\nprint(solution(2, 3, g))");
    assert_none(lines.iter().filter_map(|line| misread("city", &text(line), &[CITY])));
    let twice = [text(""), text("")].join("\n");
    assert_none(misread("city", &twice, &[CITY, CITY]).into_iter());
}

#[test]
fn rungs_headed_in_another_order_are_refused_by_name() {
    let texts = ["gap\trow", "b a", "x,y", "세로선 가로선", "열 행", "| column | row |\n|---|---|"]
        .map(|heading| format!("5 2 6\n{heading}\n1 3\n2 4"));
    let literals = ["n, h = 5, 6\n# (gap, row)\nrungs = [(1, 3)]", "n, h = 5, 6\nrungs = [  # 열, 행\n  (1, 3),\n]"];
    for text in texts.iter().map(String::as_str).chain(literals) {
        let found = Ladder::parse(text).map_err(|error| (error.code(), error.line()));
        assert_eq!(found, Err(("heading-order", Some(2))), "{text}");
    }
}

#[test]
fn reference_forms_read_the_same() {
    let files = [
        include_str!("data/forms.json"),
        include_str!("data/found-forms.json"),
        include_str!("data/misread-forms.json"),
    ];
    assert_none(files.into_iter().flat_map(cases).filter_map(|case| {
        let (puzzle, text) = (string(&case["puzzle"]), string(&case["text"]));
        let same: Vec<_> = case["same"].as_array().unwrap().iter().map(string).collect();
        misread(puzzle, text, &same).filter(|_| case["orRefused"] != true || read(puzzle, text).is_ok())
    }));
}

#[test]
fn reference_refusals_name_their_line() {
    let files = [include_str!("data/refusals.json"), include_str!("data/damaged-forms.json")];
    assert_none(files.into_iter().flat_map(cases).filter_map(|case| {
        misjudged(string(&case["puzzle"]), string(&case["text"]), case["line"].as_u64().map(|line| line as usize))
    }));
}

#[test]
fn the_largest_city_reads_and_a_larger_one_does_not() {
    let city = City::new(City::MAX_SIDE, City::MAX_SIDE).unwrap();
    assert!(City::parse(&city.to_text()) == Ok(city));
    assert_eq!(City::parse(&"0 ".repeat(2001)).unwrap_err().line(), Some(1));
    assert_eq!(City::parse(&"0\n".repeat(2001)).unwrap_err().line(), Some(2001));
}
