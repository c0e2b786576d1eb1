package gridfall;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Runs a program again and again in one JVM. Each run has a class loader of its own, and so new
 * static fields. This is Java 8, which many of the judges' users still have.
 *
 * <p>Usage: Host JAR. The protocol is described in src/run/host.rs.
 */
public final class Host {
    /** What the program gets in place of the fields of {@link FileDescriptor}. */
    public static FileDescriptor in, out, err;

    private static final List<String> REPLACED = Arrays.asList(
            "java/lang/System.exit",
            "java/io/FileDescriptor.in",
            "java/io/FileDescriptor.out",
            "java/io/FileDescriptor.err");
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final ThreadGroup THREADS = new ThreadGroup("main");

    private static volatile int status;
    private static volatile boolean exited;

    private Host() {}

    /** What the program calls in place of {@link System#exit}. */
    public static void exit(int code) {
        status = code;
        exited = true;
        // The finally blocks that the error passes must not be able to print.
        System.out.close();
        System.err.close();
        throw new Error("exit");
    }

    public static void main(String[] args) throws Exception {
        JarFile jar = new JarFile(args[0]);
        String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
        InputStream requests = System.in;
        PrintStream replies = System.out;
        Map<String, String> files = System.getenv();
        replies.println(0);
        while (requests.read() >= 0) {
            try (FileInputStream stdin = new FileInputStream(files.get("GRIDFALL_STDIN"));
                    FileOutputStream stdout = new FileOutputStream(files.get("GRIDFALL_STDOUT"), true);
                    FileOutputStream stderr = new FileOutputStream(files.get("GRIDFALL_STDERR"), true);
                    PrintStream printed = new PrintStream(new BufferedOutputStream(stdout))) {
                in = stdin.getFD();
                out = stdout.getFD();
                err = stderr.getFD();
                System.setIn(new BufferedInputStream(stdin));
                System.setOut(printed);
                System.setErr(new PrintStream(stderr));
                run(new Loader(jar).loadClass(main).getMethod("main", String[].class));
            }
            replies.println(status);
        }
    }

    private static void run(Method main) throws InterruptedException {
        status = 0;
        exited = false;
        main.setAccessible(true);
        Thread thread = new Thread(THREADS, () -> invoke(main), "main");
        for (thread.start(); thread != null; thread = unfinishedThread()) {
            thread.join();
        }
    }

    private static void invoke(Method main) {
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | IllegalAccessException | LinkageError thrown) {
            if (!exited) {
                status = 1;
                thrown.printStackTrace();
            }
        }
    }

    private static Thread unfinishedThread() {
        Thread[] threads = new Thread[THREADS.activeCount() + 8];
        return Arrays.stream(threads, 0, THREADS.enumerate(threads))
                .filter(thread -> !thread.isDaemon())
                .findAny()
                .orElse(null);
    }

    private static final class Loader extends ClassLoader {
        private final JarFile jar;

        Loader(JarFile jar) {
            super(ClassLoader.getSystemClassLoader().getParent());
            this.jar = jar;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Host.class.getName()) || name.equals(Redirect.class.getName())) {
                return Class.forName(name);
            }
            if (!CLASSES.containsKey(name)) {
                JarEntry entry = jar.getJarEntry(name.replace('.', '/') + ".class");
                if (entry == null) {
                    throw new ClassNotFoundException(name);
                }
                try (DataInputStream stream = new DataInputStream(jar.getInputStream(entry))) {
                    byte[] file = new byte[(int) entry.getSize()];
                    stream.readFully(file);
                    CLASSES.put(name, redirect(file));
                } catch (IOException unreadable) {
                    throw new ClassNotFoundException(name, unreadable);
                }
            }
            return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
        }
    }

    // The layout of a class file's constant pool: JVMS 4.4.
    private static final int COUNT_AT = 8;
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
    private static final int[] SIZE_BY_TAG = {
        0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
    };

    /** Adds this class to a class file's constants, and points the REPLACED members at it. */
    private static byte[] redirect(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(COUNT_AT);
        int[] body = new int[count];
        int end = COUNT_AT + 2;
        for (int index = 1; index < count; index++) {
            int tag = file[end];
            body[index] = end + 1;
            end += 1 + SIZE_BY_TAG[tag] + (tag == UTF8 ? bytes.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        for (int at : body) {
            if (at > 0 && (file[at - 1] == FIELD || file[at - 1] == METHOD)) {
                String member = name(bytes, body, at) + "." + name(bytes, body, at + 2);
                if (REPLACED.contains(member)) {
                    bytes.putChar(at, (char) (count + 1));
                }
            }
        }
        bytes.putChar(COUNT_AT, (char) (count + 2));

        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(result);
        writer.write(file, 0, end);
        writer.writeByte(UTF8);
        writer.writeUTF("gridfall/Host");
        writer.writeByte(CLASS);
        writer.writeShort(count);
        writer.write(file, end, file.length - end);
        return result.toByteArray();
    }

    /** The name of the class or member whose index is stored at an offset. */
    private static String name(ByteBuffer bytes, int[] body, int at) throws IOException {
        int text = body[bytes.getChar(body[bytes.getChar(at)])];
        InputStream rest = new ByteArrayInputStream(bytes.array(), text, bytes.limit() - text);
        return new DataInputStream(rest).readUTF();
    }
}
