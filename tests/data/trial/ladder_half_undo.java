package baekjoon.samsung;

import java.util.Scanner;

public class BOJ_15684 {
	static int N, M, H, answer;
	static int[][] map;
	static boolean finish = false;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		N = sc.nextInt();
		M = sc.nextInt();
		H = sc.nextInt();
		map = new int[H + 1][N + 1];
		for (int i = 0; i < M; i++) {
			int x = sc.nextInt();
			int y = sc.nextInt();
			map[x][y] = 1; // 오른쪽
			map[x][y + 1] = 2; // 왼쪽
		}
		for (int i = 0; i <= 3; i++) {
			answer = i;
			dfs(1, 0);
			if (finish) break;
		}
		System.out.println(finish ? answer : -1);
	}

	static void dfs(int x, int count) {
		if (finish) return;
		if (answer == count) {
			if (check()) finish = true;
			return;
		}
		for (int i = x; i <= H; i++) {
			for (int j = 1; j < N; j++) {
				if (map[i][j] == 0 && map[i][j + 1] == 0) {
					map[i][j] = 1;
					map[i][j + 1] = 2;
					dfs(i, count + 1);
					map[i][j] = 0;
				}
			}
		}
	}

	static boolean check() {
		for (int i = 1; i <= N; i++) {
			int y = i;
			for (int x = 1; x <= H; x++) {
				if (map[x][y] == 1) y++;
				else if (map[x][y] == 2) y--;
			}
			if (y != i) return false;
		}
		return true;
	}
}
