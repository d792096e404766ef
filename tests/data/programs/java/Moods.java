import java.util.*;

public class Moods {
    static int runs;
    static List<long[]> hoard = new LinkedList<>();

    static int deeper(int depth) {
        return deeper(depth + 1) + 1;
    }

    public static void main(String[] args) throws Exception {
        int mood = new Scanner(System.in).nextInt();
        while (mood == 1) try { while (true) runs++; } catch (Throwable ignored) {}
        while (mood == 2) System.out.println("again and again and again and again and again and again");
        if (mood == 3) deeper(0);
        while (mood == 4) hoard.add(new long[1000]);
        if (mood == 5) Runtime.getRuntime().exit(3);
        if (mood == 6) java.util.stream.IntStream.generate(() -> 1).sum();
        if (mood == 7) hoard.get(2)[0] = 1;
        System.out.println(++runs);
    }
}
