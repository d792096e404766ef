import java.io.*;
import java.util.*;

public class Main {
    static int n, m, h, min = Integer.MAX_VALUE;
    static int[][] board;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        h = Integer.parseInt(st.nextToken());
        // 홀수 열은 세로선, 짝수 열은 가로선 자리
        board = new int[h][2 * n + 1];
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken()) - 1;
            int b = Integer.parseInt(st.nextToken());
            board[a][2 * b] = 1;
        }
        search(0, 0);
        System.out.println(min == Integer.MAX_VALUE ? -1 : min);
    }

    private static void search(int row, int depth) {
        if (depth >= 3 || depth >= min) return;
        if (ride()) {
            min = depth;
            return;
        }
        for (int r = row; r < h; r++) {
            for (int c = 2; c < 2 * n; c += 2) {
                if (board[r][c - 2] + board[r][c] + board[r][c + 2] > 0) continue;
                board[r][c] = 1;
                search(r, depth + 1);
                board[r][c] = 0;
            }
        }
    }

    private static boolean ride() {
        for (int s = 1; s < 2 * n; s += 2) {
            int c = s;
            for (int r = 0; r < h; r++) {
                if (board[r][c + 1] == 1) c += 2;
                else if (board[r][c - 1] == 1) c -= 2;
            }
            if (c != s) return false;
        }
        return true;
    }
}
