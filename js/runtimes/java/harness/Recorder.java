package stepladder;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One recorded run. Its public methods are what a rewritten program calls. */
public final class Recorder {
    /** The recording is cut here, so that the stack never overflows in the middle of a record. */
    private static final int MOST_DEPTH = 20_000;
    private static final Pattern BAD_INDEX =
            Pattern.compile("Index:? (-?\\d+)(?: out of bounds for length|, Size:) (\\d+)");

    /** The array or object of a store whose value is still being worked out. */
    private static final class Held {
        int site;
        Object object;
        int index;
    }

    private static volatile Recorder current;

    final Tape tape;
    final Heap heap;
    private final Thread thread;
    /** The first is the host's own. */
    private final List<Frame> stack = new ArrayList<>();
    private final List<Held> held = new ArrayList<>();
    /** The index, the length and the name of the array, for the last subscript that was out of range. */
    private String badSubscript = "";

    /** Records the program on this thread, from now on. */
    Recorder(Thread thread, int steps) {
        this.thread = thread;
        tape = new Tape(steps);
        heap = new Heap(tape);
        stack.add(new Frame(this, 0));
        current = this;
    }

    static void release() {
        current = null;
    }

    /** Null on any other thread, and while the heap is calling the program's own code. */
    private static Recorder active() {
        Recorder recorder = current;
        boolean isOwnThread = recorder != null && recorder.thread == Thread.currentThread();
        return isOwnThread && !recorder.heap.isReading ? recorder : null;
    }

    private Frame top() {
        return stack.get(stack.size() - 1);
    }

    void pop(String record) {
        stack.remove(stack.size() - 1);
        tape.step(record);
    }

    /** Ends the calls that a caught exception has left. */
    void returnTo(int depth) {
        while (stack.size() > depth + 1) pop("R");
    }

    void callingSolution() {
        top().recordChanges(true);
        tape.write("I");
    }

    void printed(String text) {
        if (active() == this) tape.write("O \"" + Tape.escaped(text));
    }

    void failed(String name, String message) {
        Matcher index = BAD_INDEX.matcher(message);
        String bounds = "";
        if (name.endsWith("IndexOutOfBoundsException") && index.matches()) {
            String numbers = index.group(1) + " " + index.group(2) + " ";
            boolean isNamed = name.startsWith("Array") && badSubscript.startsWith(numbers);
            bounds = "W bounds " + (isNamed ? badSubscript : numbers + "_") + "\n";
        }
        tape.end(bounds + "X " + Tape.escaped(name) + " \"" + Tape.escaped(message));
    }

    static void overflow(long left, char operator, long right) {
        Recorder recorder = active();
        if (recorder != null) recorder.tape.write("W overflow " + left + " " + operator + " " + right);
    }

    public static Frame enter(int line, String name) {
        Recorder recorder = active();
        if (recorder == null) return new Frame(null, 0);
        if (recorder.stack.size() > MOST_DEPTH) recorder.tape.cut();
        recorder.top().recordChanges(false);
        recorder.tape.step("C " + line + " " + name);
        recorder.stack.add(new Frame(recorder, recorder.stack.size()));
        return recorder.top();
    }

    /** A global's declaration is a step, unless it runs in the middle of a call. */
    public static boolean declaring(int line) {
        Recorder recorder = active();
        if (recorder != null && recorder.stack.size() == 1) recorder.top().line(line, 0);
        return true;
    }

    public static boolean global(int line, String name, Object value) {
        Recorder recorder = active();
        if (recorder != null) recorder.tape.write("G " + line + " " + name + " " + recorder.heap.word(value));
        return true;
    }

    public static <T> T hold(int site, T object) {
        Recorder recorder = active();
        if (recorder == null) return object;
        Held held = new Held();
        held.site = site;
        held.object = object;
        recorder.held.add(held);
        return object;
    }

    /** Drops whatever an exception has left above this site's. */
    private Held peek(int site) {
        while (held.get(held.size() - 1).site != site) held.remove(held.size() - 1);
        return held.get(held.size() - 1);
    }

    private Held take(int site) {
        peek(site);
        return held.remove(held.size() - 1);
    }

    public static int index(int site, int index) {
        Recorder recorder = active();
        if (recorder != null) recorder.peek(site).index = index;
        return index;
    }

    public static int subscript(Object array, String name, int index) {
        if (array == null || index >= 0 && index < Array.getLength(array)) return index;
        Recorder recorder = active();
        if (recorder != null) recorder.badSubscript = index + " " + Array.getLength(array) + " " + Tape.escaped(name);
        return index;
    }

    public static boolean entry(int site) {
        Recorder recorder = active();
        if (recorder == null) return true;
        Held held = recorder.take(site);
        recorder.heap.storeEntry(held.object, held.index);
        return true;
    }

    public static Object held(int site) {
        Recorder recorder = active();
        return recorder == null ? null : recorder.take(site).object;
    }

    public static boolean field(Object object, String name) {
        Recorder recorder = active();
        if (recorder != null) recorder.heap.storeField(object, name);
        return true;
    }

    private void expect(Frame.Change change) {
        if (change != null) top().changes.add(change);
    }

    public static <T> T changing(T object) {
        Recorder recorder = active();
        if (recorder != null) recorder.expect(recorder.heap.anyChange(object));
        return object;
    }

    public static <T> T filling(T array) {
        Recorder recorder = active();
        if (recorder != null) recorder.expect(recorder.heap.filling(array));
        return array;
    }

    /** The one key of a held collection that a call may change. It `stores` if it does so whatever was there. */
    public static <T> T key(int site, boolean stores, T key) {
        Recorder recorder = active();
        if (recorder != null) recorder.expect(recorder.heap.changeAt(recorder.take(site).object, key, stores));
        return key;
    }

    public static boolean all(boolean... told) { return true; }

    public static boolean keep(boolean value, boolean told) { return value; }

    public static char keep(char value, boolean told) { return value; }

    public static byte keep(byte value, boolean told) { return value; }

    public static short keep(short value, boolean told) { return value; }

    public static int keep(int value, boolean told) { return value; }

    public static long keep(long value, boolean told) { return value; }

    public static float keep(float value, boolean told) { return value; }

    public static double keep(double value, boolean told) { return value; }

    public static <T> T keep(T value, boolean told) { return value; }
}
