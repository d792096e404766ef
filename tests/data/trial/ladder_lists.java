import java.util.*;

public class Main {
    static int N, M, H;
    static int result = -1;
    static List<Integer>[] rows;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        N = in.nextInt();
        M = in.nextInt();
        H = in.nextInt();
        rows = new ArrayList[H + 1];
        for (int i = 0; i <= H; i++) rows[i] = new ArrayList<>();
        for (int i = 0; i < M; i++) {
            int a = in.nextInt();
            rows[a].add(in.nextInt());
        }
        backtrack(1, 0);
        System.out.println(result);
        System.exit(0);
    }

    static void backtrack(int from, int cnt) {
        if (isSame()) {
            result = cnt;
            return;
        }
        if (cnt == 3) return;
        for (int i = from; i <= H; i++) {
            for (int j = 1; j < N; j++) {
                if (rows[i].contains(j - 1) || rows[i].contains(j) || rows[i].contains(j + 1)) continue;
                rows[i].add(j);
                backtrack(i, cnt + 1);
                rows[i].remove(rows[i].size() - 1);
            }
        }
    }

    static boolean isSame() {
        int[] at = new int[N + 1];
        for (int i = 1; i <= N; i++) at[i] = i;
        for (int i = 1; i <= H; i++) {
            for (int j : rows[i]) {
                int t = at[j];
                at[j] = at[j + 1];
                at[j + 1] = t;
            }
        }
        for (int i = 1; i <= N; i++) if (at[i] != i) return false;
        return true;
    }
}
