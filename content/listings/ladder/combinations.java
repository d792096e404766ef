import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // @if unlimited
    // @else
    static final int BUDGET = 3;

    // @end
    record Slot(int row, int column) {}

    static int n, m, h;
    // Gaps 0 and n stay empty, so the edges need no test.
    static int[][] rung;
    static List<Slot> slots = new ArrayList<>();
    // The combination so far, as indices into `slots`.
    static List<Integer> picks = new ArrayList<>();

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

    static void listFreeSlots() {
        for (int row = 1; row <= h; row++) {
            for (int column = 1; column < n; column++) {
                if (!isFree(row, column)) continue;
                slots.add(new Slot(row, column));
            }
        }
    }

    static List<Slot> pickedSlots() {
        List<Slot> chosen = new ArrayList<>();
        for (int i : picks) chosen.add(slots.get(i));
        return chosen;
    }

    static boolean anyTouch(List<Slot> chosen) {
        int count = chosen.size();
        for (int i = 1; i < count; i++) {
            Slot a = chosen.get(i - 1), b = chosen.get(i);
            if (a.row == b.row && a.column + 1 == b.column) {
                return true;
            }
        }
        return false;
    }

    static void setRungs(List<Slot> chosen, int value) {
        for (Slot slot : chosen) {
            rung[slot.row][slot.column] = value;
        }
    }

    static boolean tryPicks() {
        List<Slot> chosen = pickedSlots(); // @choose
        if (anyTouch(chosen)) {
            return false; // @reject
        }
        setRungs(chosen, 1);
        if (allHome()) { // @check
            return true;
        }
        setRungs(chosen, 0);
        return false;
    }

    // Picks `remaining` more slots from `start` on, in every way.
    static boolean choose(int start, int remaining) {
        if (remaining == 0) return tryPicks(); // @in-last-choose
        for (int i = start; i + remaining <= slots.size(); i++) {
            picks.add(i);
            if (choose(i + 1, remaining - 1)) return true; // @in-choose
            picks.remove(picks.size() - 1);
        }
        return false;
    }

    static int solve() {
        listFreeSlots(); // @list
        // @if unlimited
        // // A ladder has room for no more rungs than this.
        // for (int depth = 0; depth <= h * (n / 2); depth++) { // @deepen
        // @else
        for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
        // @end
            if (choose(0, depth)) return depth; // @in-solve
        }
        return -1;
    }

    public static void main(String[] args) {
        readLadder();
        int answer = solve(); // @in-main
        System.out.println(answer); // @done
    }
}
