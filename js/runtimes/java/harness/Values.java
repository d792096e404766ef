package stepladder;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a program's values without running any of its code. */
final class Values {
    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new LinkedHashMap<>();
            for (Class<?> each = type; isRecord(each); each = each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    boolean isOwn = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()
                            && !field.getName().startsWith("$global");
                    if (isOwn && field.trySetAccessible()) fields.putIfAbsent(field.getName(), field);
                }
            }
            return fields;
        }
    };

    /** Whether its fields are shown. Many solutions use AWT's point as a pair. */
    static boolean isRecord(Class<?> type) {
        return type.getClassLoader() instanceof Build.Loader && !type.isSynthetic()
                || type.getName().equals("java.awt.Point");
    }

    static Map<String, Field> fields(Object object) {
        return FIELDS.get(object.getClass());
    }

    static Object read(Object object, Field field) {
        try {
            return field.get(object);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static List<Object> entries(Object array) {
        List<Object> entries = new ArrayList<>();
        for (int index = 0; index < Array.getLength(array); index++) entries.add(Array.get(array, index));
        return entries;
    }

    /** The word for a value that has no parts, or else null. */
    static String scalar(Object value) {
        if (value == null) return "n";
        if (value instanceof Boolean) return (Boolean) value ? "t" : "f";
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            return value.toString();
        }
        if (value instanceof BigInteger) return value.toString();
        if (value instanceof String || value instanceof Character) return "\"" + Tape.escaped(value.toString());
        if (value instanceof Double || value instanceof Float) return "~" + value;
        return value instanceof Enum ? "~" + ((Enum<?>) value).name() : null;
    }

    /** What the entries of a new array are. */
    static String blank(Class<?> entry) {
        return entry.isPrimitive() ? scalar(Array.get(Array.newInstance(entry, 1), 0)) : "n";
    }
}
