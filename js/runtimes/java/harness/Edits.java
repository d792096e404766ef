package stepladder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a source, given in any order. Every line keeps its number. */
final class Edits {
    private enum Kind { CLOSE, OPEN, REPLACE }

    private static final class Edit {
        final int at;
        final Kind kind;
        final int otherEnd;
        final String text;

        Edit(int at, Kind kind, int otherEnd, String text) {
            this.at = at;
            this.kind = kind;
            this.otherEnd = otherEnd;
            this.text = text;
        }
    }

    private final List<Edit> edits = new ArrayList<>();

    /** Of two wraps of the same range, the earlier is the outer. */
    void wrap(int start, int end, String before, String after) {
        if (start == end) {
            edits.add(new Edit(start, Kind.OPEN, end, before + after));
        } else {
            edits.add(new Edit(start, Kind.OPEN, end, before));
            edits.add(0, new Edit(end, Kind.CLOSE, start, after));
        }
    }

    void replace(int start, int end, String text) {
        edits.add(new Edit(start, Kind.REPLACE, end, text));
    }

    String applyTo(String source) {
        edits.sort(Comparator.<Edit>comparingInt(edit -> edit.at)
                .thenComparing(edit -> edit.kind)
                .thenComparingInt(edit -> -edit.otherEnd));
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            if (edit.at < copied) continue;
            result.append(source, copied, edit.at).append(edit.text);
            copied = edit.kind == Kind.REPLACE ? edit.otherEnd : edit.at;
            result.append(source.substring(edit.at, copied).replaceAll("[^\n]", ""));
        }
        return result.append(source, copied, source.length()).toString();
    }
}
