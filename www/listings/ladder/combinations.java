import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;

public class Main {
    static final int BUDGET = 3;

    record Slot(int row, int column) {}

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
        for (int token = 1; token <= n; token++) {
            if (follow(token) != token) return false;
        }
        return true;
    }

    static List<Slot> freeSlots() {
        List<Slot> slots = new ArrayList<>();
        for (int row = 1; row <= h; row++) {
            for (int column = 1; column < n; column++) {
                if (!isFree(row, column)) continue;
                slots.add(new Slot(row, column));
            }
        }
        return slots;
    }

    static boolean anyTouch(List<Slot> chosen) {
        for (int i = 1; i < chosen.size(); i++) {
            Slot a = chosen.get(i - 1), b = chosen.get(i);
            if (a.row == b.row && a.column + 1 == b.column) {
                return true;
            }
        }
        return false;
    }

    static boolean repairs(List<Slot> chosen) {
        for (Slot s : chosen) rung[s.row][s.column] = true;
        boolean repaired = allHome();
        for (Slot s : chosen) rung[s.row][s.column] = false;
        return repaired;
    }

    // Moves to the next combination in lexicographic order.
    static boolean advance(int[] picks, int count) {
        int size = picks.length;
        int i = size - 1;
        while (i >= 0 && picks[i] == count - size + i) i--;
        if (i < 0) return false;
        picks[i]++;
        for (int j = i + 1; j < size; j++) {
            picks[j] = picks[j - 1] + 1;
        }
        return true;
    }

    static boolean search(List<Slot> slots, int depth) {
        if (depth > slots.size()) return false;
        int[] picks = IntStream.range(0, depth).toArray();
        do {
            List<Slot> chosen = new ArrayList<>();
            for (int i : picks) chosen.add(slots.get(i)); // @choose
            if (anyTouch(chosen)) continue; // @reject
            if (repairs(chosen)) return true; // @check
        } while (advance(picks, slots.size()));
        return false;
    }

    static int solve() {
        List<Slot> slots = freeSlots(); // @list
        for (int depth = 0; depth <= BUDGET; depth++) { // @deepen
            if (search(slots, depth)) return depth;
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
