import static java.util.stream.Collectors.*;

import java.awt.Point;
import java.io.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.regex.Pattern;
import java.util.stream.*;

// What contest programs use of the library.
public class Habits implements Runnable {
    enum Way { DOWN, RIGHT }

    record Cell(int row, int column) {}

    static class Out extends PrintWriter implements Closeable {
        Out() {
            super(new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8)));
        }
    }

    static class Dice extends Random {
        Dice() {
            super(1);
        }
    }

    public static void main(String[] args) throws Exception {
        Locale.setDefault(Locale.US);
        Thread thread = new Thread(null, new Habits(), "deep", 1 << 26);
        thread.start();
        thread.join();
    }

    static int depth(int left) {
        return left == 0 ? 0 : depth(left - 1) + 1;
    }

    public void run() {
        try (Out out = new Out()) {
            DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
            StreamTokenizer words = new StreamTokenizer(new StringReader(new String(in.readAllBytes())));
            words.nextToken();
            assert words.nval > 0 : "a size";
            out.printf("%.1f %d%n", words.nval, depth(10_000));
            Queue<Point> points = new PriorityQueue<>(Comparator.comparingDouble(Point::getX).reversed());
            Collections.addAll(points, new Point(1, 2), new Point(3, 4));
            out.println(points.poll().distance(0, 0));
            Map<Cell, Way> ways = new ConcurrentHashMap<>(Map.of(new Cell(1, 2), Way.DOWN));
            for (Map.Entry<Cell, Way> each : ways.entrySet()) {
                switch (each.getValue()) {
                    case DOWN -> out.println(each + " " + EnumSet.allOf(Way.class) + ways.keySet().size());
                    default -> throw new IllegalStateException();
                }
            }
            switch (Way.valueOf("RIGHT").name()) {
                case "RIGHT": out.println(new StringBuilder("ab").reverse().append(1.5).length());
            }
            Supplier<int[]> row = (Supplier<int[]> & Serializable) () -> new int[] {3, 1, 2}.clone();
            out.println(Arrays.stream(row.get()).sorted().boxed().collect(groupingBy(n -> n % 2, counting())));
            out.println(IntStream.range(0, 1000).parallel().mapToLong(n -> n).sum());
            out.println(Pattern.compile(" ").splitAsStream("1 2").map(BigInteger::new).reduce(BigInteger::add).get());
            out.println(new DecimalFormat("#,###").format(new BigDecimal("1234.5").setScale(0, RoundingMode.UP)));
            out.println(new AtomicLong(Long.parseLong("7")).addAndGet(Integer.bitCount(Integer.MAX_VALUE)));
            out.println(new Scanner("8").nextInt() + new Dice().nextInt(1, 2) + new Formatter().format("%x", 255).toString());
            long spent = System.nanoTime() + Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
            new Exception(getClass().getSimpleName() + TimeUnit.NANOSECONDS.toMillis(spent)).printStackTrace();
            out.print(System.getProperty("line.separator").trim() + System.getProperty("LOCAL"));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
