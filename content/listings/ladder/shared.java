// Each part takes the place of the line "@use NAME" in the programs beside this file.

// @part budget
    // @unless unlimited
    static final int BUDGET = 3;

    // @end

// @part ladder
    static int n, m, h;
    // Gaps 0 and n stay empty, so the edges need no test.
    static int[][] rung;

// @part rungs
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
        int[] ends = new int[n + 1];
        for (int token = 1; token <= n; token++) {
            ends[token] = follow(token); // @in-all-home
        }
        for (int token = 1; token <= n; token++) {
            if (ends[token] != token) return false;
        }
        // @else
        for (int token = 1; token <= n; token++) {
            if (follow(token) != token) return false; // @in-all-home
        }
        // @end
        return true;
    }

// @part deepen
        // @if unlimited
        // A ladder has room for no more rungs than this.
        for (int depth = 0; depth <= h * (n / 2); depth++) { // @deepen
        // @else
        for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
        // @end

// @part main
    public static void main(String[] args) {
        readLadder();
        int answer = solve(); // @in-main
        System.out.println(answer); // @done
    }
}
