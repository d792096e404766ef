import java.util.Scanner;

class Ladder {
    private final int lines, rows;
    private final boolean[][] rung = new boolean[31][11];

    Ladder(Scanner in) {
        lines = in.nextInt();
        int given = in.nextInt();
        rows = in.nextInt();
        for (int i = 0; i < given; i++) rung[in.nextInt()][in.nextInt()] = true;
    }

    int swapsNeeded() {
        boolean[] seen = new boolean[lines + 1];
        int swaps = lines;
        for (int start = 1; start <= lines; start++) {
            if (!seen[start]) swaps--;
            for (int at = start; !seen[at]; at = end(at)) seen[at] = true;
        }
        return swaps;
    }

    int end(int at) {
        for (int row = 1; row <= rows; row++) at += rung[row][at] ? 1 : rung[row][at - 1] ? -1 : 0;
        return at;
    }

    boolean repair(int from, int left) {
        if (swapsNeeded() > left) return false;
        if (left == 0) return true;
        for (int slot = from; slot < rows * (lines - 1); slot++) {
            int row = slot / (lines - 1) + 1, gap = slot % (lines - 1) + 1;
            if (rung[row][gap - 1] || rung[row][gap] || rung[row][gap + 1]) continue;
            rung[row][gap] = true;
            if (repair(slot + 1, left - 1)) return true;
            rung[row][gap] = false;
        }
        return false;
    }

    public static void main(String[] args) {
        Ladder ladder = new Ladder(new Scanner(System.in));
        int added = 0;
        while (added <= 3 && !ladder.repair(0, added)) added++;
        System.out.print(added > 3 ? -1 : added);
    }
}
