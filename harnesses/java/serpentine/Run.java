package serpentine;

import java.io.*;
import java.lang.reflect.*;

/** Run SOURCE CLASS [METHOD]: runs a class's main, or calls its method on each line's matrix. */
public final class Run {
    private static final int SHOWN_FRAMES = 6;

    public static void main(String[] arguments) throws Throwable {
        Reporter reporter = new Reporter(new File(arguments[0]));
        Thread.setDefaultUncaughtExceptionHandler(reporter);
        Runtime.getRuntime().addShutdownHook(new Thread(reporter));
        Class<?> type = Class.forName(arguments[1]);
        try {
            if (arguments.length > 2) {
                call(type, arguments[2]);
            } else {
                start(type);
            }
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    private static Object instanceOf(Class<?> type) throws Exception {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** As since Java 25, main need not be static, nor take arguments. */
    private static void start(Class<?> type) throws Exception {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException lack) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object self = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type);
        main.invoke(self, main.getParameterCount() == 0 ? null : new Object[] {new String[0]});
    }

    private static void call(Class<?> type, String name) throws Exception {
        Method method = type.getDeclaredMethod(name, int[][].class);
        method.setAccessible(true);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        try (PrintStream answers = new PrintStream(System.getenv("OUTPUT_PATH"))) {
            for (String line; (line = input.readLine()) != null;) {
                answers.println(method.invoke(instanceOf(type), (Object) parseMatrix(line)));
                answers.flush();
            }
        }
    }

    private static int[][] parseMatrix(String line) {
        String[] rows = line.substring(2, line.length() - 2).replace("],[", ";").split(";");
        int[][] matrix = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            String[] numbers = rows[row].split(",");
            matrix[row] = new int[numbers.length];
            for (int column = 0; column < numbers.length; column++) {
                matrix[row][column] = Integer.parseInt(numbers[column]);
            }
        }
        return matrix;
    }

    /** Shows the first few frames that lie in the solution, of an exception or an interrupted run.
     *  No lambda stands for it, since the first one costs a run 20 ms. */
    private static final class Reporter implements Thread.UncaughtExceptionHandler, Runnable {
        private final File source;
        private final Thread main = Thread.currentThread();

        Reporter(File source) {
            this.source = source;
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            while (error instanceof ExceptionInInitializerError && error.getCause() != null) {
                error = error.getCause();
            }
            System.err.println(error);
            show(error.getStackTrace());
            System.exit(1);
        }

        /** At any other exit, the main thread has ended or waits for this one. */
        @Override
        public void run() {
            StackTraceElement[] frames = main.getStackTrace();
            for (StackTraceElement frame : frames) {
                if (frame.getClassName().equals("java.lang.Shutdown")) {
                    return;
                }
            }
            show(frames);
        }

        private void show(StackTraceElement[] frames) {
            int shown = 0;
            for (StackTraceElement frame : frames) {
                boolean isOurs = frame.getClassName().equals(Run.class.getName());
                if (!isOurs && source.getName().equals(frame.getFileName())
                        && shown++ < SHOWN_FRAMES) {
                    System.err.println("    at " + frame.getClassName() + "." + frame.getMethodName()
                            + "(" + source + ":" + frame.getLineNumber() + ")");
                }
            }
        }
    }
}
