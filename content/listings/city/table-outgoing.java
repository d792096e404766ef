// @use imports

public class Main {
    // @use table-constants

    static int[][] city;
    // Routes that may leave a cell moving down, or right.
    // @use tables

    static void fill(int row, int column) {
        int above = row > 0 ? down[row - 1][column] : 0;
        int left = column > 0 ? right[row][column - 1] : 0;
        if (city[row][column] == BLOCKED) {
            store(row, column, 0, 0); // @blocked
        } else if (city[row][column] == NO_TURN) {
            store(row, column, above, left); // @no-turn
        } else {
            int total = (above + left) % MOD;
            store(row, column, total, total); // @fill
        }
    }

    static int solution(int m, int n, int[][] cityMap) {
        // @use empty-tables
        store(0, 0, 1, 1); // @start
        // @use fill-all
        int answer = down[m - 1][n - 1]; // @done
        return answer;
    }

    // @use main
