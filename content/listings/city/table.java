// @use imports

public class Main {
    // @use table-constants

    static int[][] city;
    // Routes that arrive at a cell moving down, or right.
    // @use tables

    static int total(int row, int column) {
        return (down[row][column] + right[row][column]) % MOD;
    }

    static int leavingDown(int row, int column) {
        if (row < 0) return 0;
        if (city[row][column] == NO_TURN) {
            return down[row][column];
        }
        return total(row, column);
    }

    static int leavingRight(int row, int column) {
        if (column < 0) return 0;
        if (city[row][column] == NO_TURN) {
            return right[row][column];
        }
        return total(row, column);
    }

    static void fill(int row, int column) {
        if (city[row][column] == BLOCKED) {
            store(row, column, 0, 0); // @blocked
        } else {
            int above = leavingDown(row - 1, column);
            int left = leavingRight(row, column - 1);
            store(row, column, above, left); // @fill
        }
    }

    static int solution(int m, int n, int[][] cityMap) {
        // @use empty-tables
        store(0, 0, 1, 0); // @start
        // @use fill-all
        int answer = total(m - 1, n - 1); // @done
        return answer;
    }

    // @use main
