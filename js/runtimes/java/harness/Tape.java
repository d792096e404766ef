package stepladder;

/** The text of a recording, and its limits. The format is in docs/recording.md. */
final class Tape {
    private static final int MOST_CHARACTERS = 48 << 20;

    private final StringBuilder text = new StringBuilder("stepladder-recording 1\n");
    private int stepsLeft;
    private boolean isOver;
    private boolean isCut;

    Tape(int steps) {
        stepsLeft = steps;
    }

    static String escaped(String text) {
        return text.replace("\\", "\\\\").replace(" ", "\\s").replace("\n", "\\n").replace("\r", "\\r");
    }

    synchronized void write(String record) {
        if (isOver) return;
        if (text.length() + record.length() > MOST_CHARACTERS) cut();
        text.append(record).append('\n');
    }

    void step(String record) {
        if (stepsLeft-- <= 0) cut();
        write(record);
    }

    /** Stops the program. */
    void cut() {
        isCut = true;
        end("!");
        throw Host.stop();
    }

    boolean isCut() {
        return isCut;
    }

    synchronized void end(String records) {
        if (!isOver) text.append(records).append('\n');
        isOver = true;
    }

    CharSequence text() {
        return text;
    }
}
