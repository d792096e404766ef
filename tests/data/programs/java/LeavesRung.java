package baekjoon.gold;

import java.io.*;
import java.util.*;

// 사다리 조작
public class BOJ_15684 {
    static int N, M, H;
    static int[][] map;

    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("res/input.txt"));
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        H = Integer.parseInt(st.nextToken());
        map = new int[H + 1][N + 1];
        while (M-- > 0) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken()), b = Integer.parseInt(st.nextToken());
            map[a][b] = 1;
            map[a][b + 1] = 2;
        }
        for (int goal = 0; goal <= 3; goal++) {
            System.out.println("trying " + goal);
            dfs(1, 0, goal);
        }
        System.out.println(-1);
    }

    static void dfs(int from, int count, int goal) {
        if (count == goal) {
            if (check()) {
                System.out.println(goal);
                System.exit(0);
            }
            return;
        }
        for (int i = from; i <= H; i++)
            for (int j = 1; j < N; j++) {
                if (map[i][j] != 0 || map[i][j + 1] != 0) continue;
                map[i][j] = 1;
                map[i][j + 1] = 2;
                dfs(i, count + 1, goal);
            }
    } // FAULT

    static boolean check() {
        for (int start = 1; start <= N; start++) {
            int at = start;
            for (int row = 1; row <= H; row++) {
                if (map[row][at] == 1) at++;
                else if (map[row][at] == 2) at--;
            }
            if (at != start) return false;
        }
        return true;
    }
}
