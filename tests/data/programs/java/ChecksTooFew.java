import java.util.*;

public class Main {
    static int n, h, best = 4;
    static List<Set<Integer>> rungs = new ArrayList<>();

    public static void main(String[] args) {
        new Thread(null, () -> {
            Scanner sc = new Scanner(System.in);
            n = sc.nextInt();
            int m = sc.nextInt();
            h = sc.nextInt();
            for (int i = 0; i < h; i++) rungs.add(new HashSet<>());
            for (int i = 0; i < m; i++) rungs.get(sc.nextInt() - 1).add(sc.nextInt() - 1);
            search(0, 0);
            System.out.println(best > 3 ? -1 : best);
        }, "", 1 << 26).start();
    }

    static boolean isRepaired() {
        for (int start = 0; start < n - 2; start++) { // FAULT
            int at = start;
            for (Set<Integer> row : rungs) {
                if (row.contains(at)) at++;
                else if (row.contains(at - 1)) at--;
            }
            if (at != start) return false;
        }
        return true;
    }

    static void search(int slot, int count) {
        if (count >= best) return;
        if (isRepaired()) {
            best = count;
            return;
        }
        for (; count < 3 && slot < h * (n - 1); slot++) {
            Set<Integer> row = rungs.get(slot / (n - 1));
            int gap = slot % (n - 1);
            if (row.contains(gap - 1) || row.contains(gap) || row.contains(gap + 1)) continue;
            row.add(gap);
            search(slot + 1, count + 1);
            row.remove(gap);
        }
    }
}
