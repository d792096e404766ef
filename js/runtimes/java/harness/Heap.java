package stepladder;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;

/** Numbers a program's arrays, collections and objects, and records what they hold. */
final class Heap {
    private static final int MOST_OBJECTS = 1_500_000;
    private static final int MOST_IN_A_TUPLE = 16;
    private static final int MOST_AXES = 8;

    /** A lookup in a map may call the program's `hashCode`, which is then no part of its run. */
    boolean isReading;
    private final Tape tape;
    private final Map<Object, Integer> ids = new IdentityHashMap<>();
    /** The words that each list, and each set or map, was last recorded to hold. */
    private final Map<Object, List<String>> lists = new IdentityHashMap<>();
    private final Map<Object, Map<String, String>> maps = new IdentityHashMap<>();
    /** Objects that have a number and no contents yet. A long chain of them would overflow a recursion. */
    private final Queue<Runnable> unfilled = new ArrayDeque<>();

    Heap(Tape tape) {
        this.tape = tape;
    }

    String word(Object value) {
        String word = named(value);
        if (!unfilled.isEmpty()) reading(() -> {});
        return word;
    }

    private void reading(Runnable work) {
        isReading = true;
        try {
            work.run();
            while (!unfilled.isEmpty()) unfilled.remove().run();
        } finally {
            isReading = false;
        }
    }

    private String named(Object value) {
        String scalar = Values.scalar(value);
        if (scalar != null) return scalar;
        if (!ids.containsKey(value)) {
            if (value.getClass().isArray()) {
                addArray(value);
            } else if (value instanceof Map || value instanceof Set || value instanceof BitSet) {
                add(value, value instanceof Map ? "map" : "set");
                maps.put(value, new LinkedHashMap<>());
                unfilled.add(() -> compareMap(value));
            } else if (value instanceof Collection) {
                add(value, "list 0 n");
                lists.put(value, List.of());
                unfilled.add(() -> compareList(value));
            } else if (Values.isRecord(value.getClass())) {
                add(value, "record");
                unfilled.add(() -> Values.fields(value).keySet().forEach(name -> writeField(value, name)));
            } else {
                return "~" + (value.getClass().isSynthetic() ? "lambda" : value.getClass().getSimpleName());
            }
        }
        return "#" + ids.get(value);
    }

    private void add(Object object, String kind) {
        if (ids.size() > MOST_OBJECTS) tape.cut();
        ids.put(object, ids.size() + 1);
        tape.write("N " + ids.size() + " " + kind);
    }

    /** A rectangular array is one block, so that a large table of zeros takes one record. */
    private void addArray(Object array) {
        List<Object> level = List.of(array);
        List<Object> inner = new ArrayList<>();
        String sizes = "" + Array.getLength(array);
        for (int axes = 1; axes < MOST_AXES; axes++) {
            List<Object> rows = newRows(level);
            if (rows.isEmpty()) break;
            sizes += "," + Array.getLength(rows.get(0));
            inner.addAll(rows);
            level = rows;
        }
        String blank = Values.blank(level.get(0).getClass().getComponentType());
        add(array, "list " + sizes + " " + blank);
        for (Object row : inner) ids.put(row, ids.size() + 1);
        List<Object> leaves = level;
        unfilled.add(() -> leaves.forEach(leaf -> writeEntries(leaf, blank)));
    }

    /** The entries of these arrays, if all are new and distinct arrays of one type and length. */
    private List<Object> newRows(List<Object> arrays) {
        List<Object> rows = new ArrayList<>();
        if (!arrays.get(0).getClass().getComponentType().isArray()) return rows;
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Object array : arrays) {
            for (Object row : (Object[]) array) {
                if (row == null || ids.containsKey(row) || !seen.add(row)) return List.of();
                if (ids.size() + rows.size() > MOST_OBJECTS) tape.cut();
                rows.add(row);
                if (row.getClass() != rows.get(0).getClass() || Array.getLength(row) != Array.getLength(rows.get(0))) {
                    return List.of();
                }
            }
        }
        return rows;
    }

    /** Stores each run of entries that are not `blank`. */
    private void writeEntries(Object array, String blank) {
        StringBuilder run = new StringBuilder();
        for (int index = 0, length = Array.getLength(array); index <= length; index++) {
            String word = index < length ? named(Array.get(array, index)) : blank;
            if (!word.equals(blank)) {
                run.append(run.length() == 0 ? "A " + ids.get(array) + " " + index + " " : " ").append(word);
            } else if (run.length() > 0) {
                tape.write(run.toString());
                run.setLength(0);
            }
        }
    }

    private void write(Object object, Object key, String word) {
        tape.write("S " + ids.get(object) + " " + key + " " + word);
    }

    private void writeField(Object object, String name) {
        Field field = Values.fields(object).get(name);
        if (field != null) write(object, "\"" + name, named(Values.read(object, field)));
    }

    // An object that has no number yet needs no record of its changes, since it is read whole when it gets one.

    void storeEntry(Object array, int index) {
        if (ids.containsKey(array)) write(array, index, word(Array.get(array, index)));
    }

    void storeField(Object object, String name) {
        if (ids.containsKey(object) && !lists.containsKey(object) && !maps.containsKey(object)) {
            reading(() -> writeField(object, name));
        }
    }

    Frame.Change filling(Object array) {
        if (!ids.containsKey(array)) return null;
        return isDone -> {
            if (isDone) reading(() -> writeEntries(array, ""));
        };
    }

    Frame.Change anyChange(Object object) {
        if (lists.containsKey(object)) return isDone -> reading(() -> compareList(object));
        if (maps.containsKey(object)) return isDone -> reading(() -> compareMap(object));
        if (!ids.containsKey(object) || !object.getClass().isArray()) return null;
        List<String> before = words(Values.entries(object));
        return isDone -> {
            if (isDone) reading(() -> writeDifferences(object, before, words(Values.entries(object))));
        };
    }

    Frame.Change changeAt(Object collection, Object key, boolean stores) {
        if (maps.containsKey(collection)) return isDone -> reading(() -> compareAt(collection, key, stores && isDone));
        if (!lists.containsKey(collection) || !(collection instanceof List) || !(key instanceof Integer)) {
            return anyChange(collection);
        }
        List<?> list = (List<?>) collection;
        int index = (Integer) key;
        return isDone -> reading(() -> {
            List<String> known = lists.get(list);
            if (index < 0 || index >= Math.min(known.size(), list.size())) return;
            String word = named(list.get(index));
            if (!word.equals(known.set(index, word)) || isDone) write(list, index, word);
        });
    }

    private List<String> words(Collection<?> values) {
        List<String> words = new ArrayList<>();
        for (Object value : values) words.add(named(value));
        return words;
    }

    private void writeDifferences(Object list, List<String> before, List<String> now) {
        if (now.size() != before.size()) tape.write("Z " + ids.get(list) + " " + now.size());
        for (int index = 0; index < now.size(); index++) {
            if (index >= before.size() || !now.get(index).equals(before.get(index))) write(list, index, now.get(index));
        }
    }

    private void compareList(Object list) {
        try {
            List<String> now = words((Collection<?>) list);
            writeDifferences(list, lists.put(list, now), now);
        } catch (RuntimeException unreadable) {
            // A view whose list has changed under it stays as it was last seen.
        }
    }

    /** A list or an object of plain values is a tuple where it is a key, since there it counts by its contents. */
    private String key(Object key) {
        List<Object> parts = new ArrayList<>();
        if (key instanceof List) {
            parts.addAll((List<?>) key);
        } else if (key != null && Values.isRecord(key.getClass()) && key.hashCode() != System.identityHashCode(key)) {
            for (Field field : Values.fields(key).values()) parts.add(Values.read(key, field));
        }
        boolean isTuple = !parts.isEmpty()
                && parts.size() <= MOST_IN_A_TUPLE
                && parts.stream().allMatch(part -> Values.scalar(part) != null);
        return isTuple ? "(" + parts.size() + " " + String.join(" ", words(parts)) : named(key);
    }

    private void compareMap(Object map) {
        Map<String, String> now = new LinkedHashMap<>();
        if (map instanceof Map) {
            ((Map<?, ?>) map).forEach((key, value) -> now.put(key(key), named(value)));
        } else {
            Collection<?> members =
                    map instanceof BitSet ? ((BitSet) map).stream().boxed().collect(Collectors.toList()) : (Set<?>) map;
            for (Object member : members) now.put(key(member), "t");
        }
        Map<String, String> before = maps.put(map, now);
        for (String key : before.keySet()) if (!now.containsKey(key)) write(map, key, "_");
        now.forEach((key, word) -> {
            if (!word.equals(before.get(key))) write(map, key, word);
        });
    }

    private void compareAt(Object collection, Object key, boolean isStored) {
        Map<?, ?> map = collection instanceof Map ? (Map<?, ?>) collection : null;
        boolean isThere = map != null ? map.containsKey(key) : ((Set<?>) collection).contains(key);
        String name = key(key);
        if (isThere) {
            String word = map != null ? named(map.get(key)) : "t";
            if (!word.equals(maps.get(collection).put(name, word)) || isStored) write(collection, name, word);
        } else if (maps.get(collection).remove(name) != null) {
            write(collection, name, "_");
        }
    }
}
