import java.util.Scanner;

public class Main {
    // @if unlimited
    // @else
    static final int BUDGET = 3;

    // @end
    static int n, m, h;
    // Gaps 0 and n stay empty, so the edges need no test.
    static int[][] rung;

    static void readLadder() {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        h = in.nextInt();
        rung = new int[h + 1][n + 1];
        for (int i = 0; i < m; i++) {
            int row = in.nextInt();
            int column = in.nextInt();
            rung[row][column] = 1;
        }
    }

    static boolean isFree(int row, int column) {
        return rung[row][column - 1] == 0
            && rung[row][column] == 0
            && rung[row][column + 1] == 0;
    }

    static int cross(int row, int line) {
        if (rung[row][line] == 1) return line + 1;
        if (rung[row][line - 1] == 1) return line - 1;
        return line;
    }

    static int follow(int token) {
        int line = token;
        for (int row = 1; row <= h; row++) {
            line = cross(row, line); // @walk
        }
        return line; // @arrive
    }

    static boolean allHome() {
        // @if full
        // int[] ends = new int[n + 1];
        // for (int token = 1; token <= n; token++) {
        //     ends[token] = follow(token); // @in-all-home
        // }
        // for (int token = 1; token <= n; token++) {
        //     if (ends[token] != token) return false;
        // }
        // @else
        for (int token = 1; token <= n; token++) {
            if (follow(token) != token) return false; // @in-all-home
        }
        // @end
        return true;
    }

    // Tries `remaining` more rungs in the slots from `start` on.
    // Slots are numbered from 0, row by row.
    static boolean search(int start, int remaining) {
        if (remaining == 0) {
            return allHome(); // @check
        }
        for (int slot = start; slot < h * (n - 1); slot++) {
            int row = slot / (n - 1) + 1;
            int column = slot % (n - 1) + 1;
            if (!isFree(row, column)) {
                continue; // @skip
            }
            rung[row][column] = 1; // @place
            if (search(slot + 1, remaining - 1)) return true; // @in-search
            rung[row][column] = 0; // @remove
        }
        return false;
    }

    static int solve() {
        // @if unlimited
        // // A ladder has room for no more rungs than this.
        // for (int depth = 0; depth <= h * (n / 2); depth++) { // @deepen
        // @else
        for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
        // @end
            if (search(0, depth)) return depth; // @in-solve
        }
        return -1;
    }

    public static void main(String[] args) {
        readLadder();
        int answer = solve(); // @in-main
        System.out.println(answer); // @done
    }
}
