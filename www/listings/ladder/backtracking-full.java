import java.util.Scanner;

public class Main {
    static final int BUDGET = 3;

    static int n, h;
    // Gaps 0 and n stay empty, so the edges need no test.
    static boolean[][] rung;

    static boolean isFree(int row, int column) {
        return !rung[row][column - 1]
            && !rung[row][column]
            && !rung[row][column + 1];
    }

    static int cross(int row, int line) {
        if (rung[row][line]) return line + 1;
        if (rung[row][line - 1]) return line - 1;
        return line;
    }

    static int follow(int token) {
        int line = token;
        for (int row = 1; row <= h; row++) {
            line = cross(row, line); // @walk
        }
        return line;
    }

    static boolean allHome() {
        int[] destinations = new int[n + 1];
        for (int token = 1; token <= n; token++) {
            destinations[token] = follow(token);
        }
        for (int token = 1; token <= n; token++) {
            if (destinations[token] != token) return false;
        }
        return true;
    }

    static boolean search(int start, int remaining) {
        if (remaining == 0) return allHome(); // @check
        for (int slot = start; slot < h * (n - 1); slot++) {
            int row = slot / (n - 1) + 1;
            int column = slot % (n - 1) + 1;
            if (!isFree(row, column)) continue; // @skip
            rung[row][column] = true; // @place
            if (search(slot + 1, remaining - 1)) return true;
            rung[row][column] = false; // @remove
        }
        return false;
    }

    static int solve() {
        for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
            if (search(0, depth)) return depth;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        h = in.nextInt();
        rung = new boolean[h + 1][n + 1];
        for (int i = 0; i < m; i++) {
            int row = in.nextInt();
            int column = in.nextInt();
            rung[row][column] = true;
        }
        System.out.println(solve()); // @done
    }
}
