package stepladder;

import java.util.ArrayList;
import java.util.List;

/** One running call of a recorded program. */
public final class Frame {
    /** What a library call is about to change. */
    interface Change {
        /** Records it. It may not have been made yet unless `isDone`. */
        void record(boolean isDone);
    }

    private static final Object NOTHING = new Object();

    public boolean isLeftOpen;
    final List<Change> changes = new ArrayList<>(0);
    /** Null in a call that is not recorded. */
    private final Recorder recorder;
    private final int depth;
    /** The variable in each slot, or null. */
    private final List<String> names = new ArrayList<>(0);
    private boolean hasReturned;
    private Object result = NOTHING;

    Frame(Recorder recorder, int depth) {
        this.recorder = recorder;
        this.depth = depth;
    }

    void recordChanges(boolean isDone) {
        for (int nth = 0; nth < changes.size(); nth++) changes.get(nth).record(isDone);
        if (isDone) changes.clear();
    }

    /** A step, at which this many slots are in scope. */
    public boolean line(int line, int slots) {
        if (recorder == null) return true;
        recorder.returnTo(depth);
        recordChanges(true);
        recorder.tape.step("L " + line);
        while (names.size() > slots) {
            String gone = names.remove(names.size() - 1);
            if (gone != null) recorder.tape.write("V " + gone + " _");
        }
        return true;
    }

    private boolean isDeclared(int slot) {
        return slot < names.size() && names.get(slot) != null;
    }

    /** A turn of a for-each loop. The first has had its step. */
    public void turn(int line, int slot) {
        if (isDeclared(slot)) line(line, slot + 1);
    }

    /** A counter's first value, which is told before each test of its loop. */
    public boolean start(int slot, String name, Object value) {
        return isDeclared(slot) || set(slot, name, value);
    }

    public void declare(int slot, String name) {
        if (recorder != null) write(slot, name, "?");
    }

    public void declare(int slot, String name, Object value) {
        set(slot, name, value);
    }

    public boolean set(int slot, String name, Object value) {
        if (recorder != null) write(slot, name, recorder.heap.word(value));
        return true;
    }

    private void write(int slot, String name, String word) {
        while (names.size() <= slot) names.add(null);
        names.set(slot, name);
        recorder.tape.write("V " + name + " " + word);
    }

    public void returns() {
        hasReturned = true;
    }

    public void returns(Object value) {
        returns();
        result = value;
    }

    /** A call that meets no `return` ends at its closing brace. */
    public void leave(int lastLine) {
        if (recorder == null) return;
        if (!hasReturned) line(lastLine, names.size());
        recorder.returnTo(depth);
        recordChanges(true);
        recorder.pop(result == NOTHING ? "R" : "R " + recorder.heap.word(result));
    }
}
