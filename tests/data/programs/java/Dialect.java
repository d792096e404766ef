import static java.util.Arrays.fill;

import java.util.*;
import java.util.function.IntSupplier;

// Much of what the rewriting must leave as it is. It ends by printing its globals, which a recording must agree with.
public class Dialect {
    static final int SIZE;
    static final byte SMALL = 1 + 2;
    static int a = 1, grid[][] = new int[2][2], b;
    static long[] sums = new long[3];
    static List<Integer> list = new ArrayList<>(List.of(3, 1, 2));
    static Deque<int[]> queue = new ArrayDeque<>();
    static Map<Integer, List<Integer>> groups = new TreeMap<>();
    static Set<Spot> spots = new LinkedHashSet<>();
    static Spot last;
    static { SIZE = 2; }

    enum Way { DOWN(1), RIGHT(0) {}; final int step; Way(int step) { this.step = step; } }
    interface Shape { int SIDES = 4; default int sides() { return SIDES; } }

    static class Spot implements Shape {
        final int x;
        int y = 5;
        Spot() { this(0); }
        Spot(int x) { super(); this.x = x; }
        class Mover { static final int BY = 2; void move() { y += BY; } }
        @Override public int hashCode() { return x * 2000000011 * 31; }
        @Override public boolean equals(Object other) { return ((Spot) other).x == x; }
    }

    @SuppressWarnings(value = "all")
    static <T extends Comparable<T>> List<? extends T> none(T... unused) {return(null);}
    static byte narrow() { return 1; }
    static void nothing() {}
    static int fails(int[] numbers) { return numbers[a++] = numbers[9]; }
    static int forever() { for (;;) if (++b > 2) return b; }

    public static void main(String[] args) {
        int late, i = 0;
        final var shared = new int[] {0};
        String word;
        Iterator<String> words = List.of("p", "").iterator();
        while (words.hasNext() && (word = words.next()) != null) b += word.length();
        while ((late = i++) < 2);
        do late--; while (late > 0);
        outer:
        for (int r = 0, c; r < SIZE; r++, a *= 2)
            for (c = 0; ; ) {
                if (c == SIZE) continue outer;
                else grid[r][c++] += r * /* times */ 10 + c;
            }
        for (i = 0; i < 3; i++) switch (i) { case SMALL - 3: int kept; break; default: kept = i; sums[kept]--; }
        try { grid[0][0] = fails(shared); } catch (RuntimeException e) { (grid[0][1])++; } finally { nothing(); }
        fill(grid[1], narrow());
        System.arraycopy(new long[] {7}, 0, sums, 0, 1);
        list.sort((x, y) -> { return y - x; });
        list.set(0, forever());
        Collections.swap(list, 0, 2);
        list.remove(Integer.valueOf(2));
        list.forEach(each -> groups.computeIfAbsent(each % 2, key -> new ArrayList<>()).add(each));
        for (char letter = 'a'; letter < 'd'; letter++) queue.offer(new int[] {letter, Way.DOWN.step});
        queue.poll();
        queue.peek()[1] = new IntSupplier() { int own = 3; public int getAsInt() { return ++own; } }.getAsInt();
        spots.add(new Spot(4));
        spots.add(new Spot(4));
        last = new Spot();
        last.new Mover().move();
        last.y -= last.sides();
        Integer boxed = 1;
        boxed++;
        a += boxed + (none(1) == null ? 1L : 0);
        System.out.printf("{\"a\":%d,\"b\":%d,\"grid\":%s,\"sums\":%s,\"list\":%s,\"queue\":%s,\"groups\":{\"1\":%s},\"last\":{\"x\":%d,\"y\":%d}}%n",
                a, b, Arrays.deepToString(grid), Arrays.toString(sums), list, Arrays.deepToString(queue.toArray()), groups.get(1), last.x, last.y);
        System.out.println(spots.size());
    }
}
