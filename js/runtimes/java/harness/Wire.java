package stepladder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;

/** The other end of js/runtimes/java/wire.ts. A request is a line of escaped fields, and a reply is a line of JSON. */
final class Wire {
    /** Null at the end. */
    static String[] request(BufferedReader in) throws IOException {
        String line = in.readLine();
        if (line == null) return null;
        return Arrays.stream(line.split("\t", -1)).map(field -> URLDecoder.decode(field, UTF_8)).toArray(String[]::new);
    }

    static void reply(Writer out, Map<String, Object> reply) throws IOException {
        write(out, reply);
        out.write('\n');
        out.flush();
    }

    private static void write(Writer out, Object value) throws IOException {
        if (value instanceof CharSequence) {
            writeText(out, (CharSequence) value);
        } else if (value instanceof Map) {
            String before = "{";
            for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
                out.write(before + "\"" + field.getKey() + "\":");
                write(out, field.getValue());
                before = ",";
            }
            out.write('}');
        } else if (value instanceof Collection) {
            String before = "";
            out.write('[');
            for (Object item : (Collection<?>) value) {
                out.write(before);
                write(out, item);
                before = ",";
            }
            out.write(']');
        } else {
            out.write(String.valueOf(value));
        }
    }

    private static void writeText(Writer out, CharSequence text) throws IOException {
        StringBuilder piece = new StringBuilder("\"");
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter == '\n') piece.append("\\n");
            else if (letter == '"' || letter == '\\') piece.append('\\').append(letter);
            else if (letter >= ' ' && letter <= '~') piece.append(letter);
            else piece.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
            if (piece.length() > 8000) {
                out.append(piece);
                piece.setLength(0);
            }
        }
        out.append(piece).append('"');
    }
}
