package serpentine;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Writes a recording as tape.py does. A copy of a value is a Long, a String, a List, a Map by the
 *  suffixes of its parts, or null. */
public final class Tape {
    private static final int DEPTH = 4;
    private static final int MOST_ITEMS = 50000;
    private static final int MOST_CHANGES = 256;
    private static final int SMALL = 4;
    private static final int SHORT_TEXT = 12;
    private static final int TIGHT_LINES = 3;
    private static final int TIGHT_RUNS = 600;

    private static final Map<String, Object> values = new HashMap<>();
    private static final Map<String, Object> changes = new LinkedHashMap<>();
    private static int room = Integer.parseInt(System.getenv("SERPENTINE_LINES"));
    private static PrintStream file;
    private static final Deque<Integer> loop = new ArrayDeque<>();
    private static int loopRuns;

    private Tape() {}

    /** The variables come as a name, a value, a name, and so on. */
    public static synchronized void write(int line, Object... variables) {
        if (room == 0 || skips(line)) {
            return;
        }
        room--;
        try {
            file = file == null ? new PrintStream("RECORDING", "UTF-8") : file;
            for (int i = 0; i < variables.length; i += 2) {
                Object value = plain(variables[i + 1], DEPTH);
                compare((String) variables[i], values.put((String) variables[i], value), value);
            }
        } catch (IOException | IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
        file.println("{\"line\": " + line + ", \"set\": " + json(changes) + "}");
        changes.clear();
    }

    private static boolean skips(int line) {
        loopRuns = loop.remove(line) ? Math.min(loopRuns, TIGHT_RUNS) + 1 : 0;
        loop.add(line);
        if (loop.size() > TIGHT_LINES) {
            loop.remove();
        }
        return loopRuns > TIGHT_RUNS;
    }

    private static Object plain(Object value, int depth) throws IllegalAccessException {
        if (value instanceof Integer || value instanceof Long || value instanceof Short
                || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        if (value instanceof Boolean || value instanceof Double || value instanceof Enum) {
            return value.toString();
        }
        if (value instanceof Character || value instanceof String) {
            String quote = value instanceof String ? "\"" : "'";
            return value.toString().length() <= SHORT_TEXT ? quote + value + quote : null;
        }
        if (value == null || depth == 0) {
            return null;
        }
        Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        if (array.getClass().isArray()) {
            List<Object> parts = new ArrayList<>();
            for (int i = 0; i < Math.min(Array.getLength(array), MOST_ITEMS); i++) {
                parts.add(value instanceof Set ? null : plain(Array.get(array, i), depth - 1));
            }
            return parts;
        }
        Map<String, Object> parts = new LinkedHashMap<>();
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                parts.put("[" + plain(entry.getKey(), 0) + "]", plain(entry.getValue(), depth - 1));
            }
        } else if (value.getClass().getName().equals("java.awt.Point")
                || value.getClass().getClassLoader() == Tape.class.getClassLoader()) {
            for (Field field : value.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    parts.put("." + field.getName(), plain(field.get(value), depth - 1));
                }
            }
        }
        return parts;
    }

    private static Map<?, ?> partsOf(Object value) {
        Map<String, Object> parts = new LinkedHashMap<>();
        if (value instanceof List) {
            for (Object part : (List<?>) value) {
                parts.put("[" + parts.size() + "]", part);
            }
        }
        return value instanceof Map ? (Map<?, ?>) value : parts;
    }

    /** Whether it reads well as a whole, like a number or a pair. */
    private static boolean isSmall(Object value) {
        Map<?, ?> parts = partsOf(value);
        boolean isSmall = !parts.isEmpty() && parts.size() <= SMALL;
        for (Map.Entry<?, ?> part : parts.entrySet()) {
            isSmall &= (value instanceof List || part.getKey().toString().startsWith("."))
                    && (part.getValue() instanceof Long || part.getValue() instanceof String);
        }
        return isSmall || value instanceof Long || value instanceof String;
    }

    private static void tell(String name, Object value) {
        if (isSmall(value) && changes.size() < MOST_CHANGES) {
            changes.put(name, value);
        }
    }

    /** All of a queue shifts, so only its ends are told. */
    private static void compareQueues(String name, List<?> old, List<?> now) {
        int last = now.size() - 1;
        if (last >= 0 && (last >= old.size()
                || !Objects.equals(old.get(old.size() - 1), now.get(last)))) {
            tell(name + "[-1]", now.get(last));
        }
        if (last >= 0 && (old.isEmpty() || !Objects.equals(old.get(0), now.get(0)))) {
            tell(name + "[0]", now.get(0));
        }
        tell("len(" + name + ")", (long) now.size());
    }

    private static void compare(String name, Object old, Object now) {
        if (Objects.equals(old, now)) {
            return;
        }
        if (old instanceof List && now instanceof List
                && ((List<?>) old).size() != ((List<?>) now).size()) {
            compareQueues(name, (List<?>) old, (List<?>) now);
            return;
        }
        Map<?, ?> before = partsOf(old);
        Map<?, ?> changed = new LinkedHashMap<>(partsOf(now));
        changed.entrySet().removeAll(before.entrySet());
        if (isSmall(now) && (old == null || changed.size() != 1)) {
            tell(name, now);
            return;
        }
        for (Map.Entry<?, ?> part : changed.entrySet()) {
            Object value = part.getValue();
            if (before.containsKey(part.getKey()) || !Arrays.asList(0L, "false").contains(value)) {
                compare(name + part.getKey(), before.get(part.getKey()), value);
            }
        }
    }

    private static String json(Object value) {
        StringJoiner parts = new StringJoiner(", ");
        for (Map.Entry<?, ?> part : partsOf(value).entrySet()) {
            String key = value instanceof Map ? json(part.getKey()) + ": " : "";
            parts.add(key + json(part.getValue()));
        }
        if (value instanceof String) {
            String escaped = ((String) value).replaceAll("[\\\\\"]", "\\\\$0");
            return '"' + escaped.replaceAll("\\p{C}", "?") + '"';
        }
        return value instanceof Long ? value.toString()
                : value instanceof Map ? "{" + parts + "}" : "[" + parts + "]";
    }
}
