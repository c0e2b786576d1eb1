package gridfall;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Points the files that a program opens at the input and the output of its run. Compile.java passes
 * to it the path in each call that can open, make or remove one.
 */
public final class Redirect {
    private static int standIns;

    private Redirect() {}

    /** A relative path is one of the program's data files, and so is any with such an ending. */
    public static <T> T reading(T file) {
        if (!isFile(file)) {
            return file;
        }
        String path = file.toString();
        if (new File(path).isAbsolute() && !path.matches("(?i).*\\.(txt|inp?|out|dat|ans)")) {
            return file;
        }
        append("gridfall-read.txt", path.concat("\n"));
        return like(file, "gridfall-input.txt");
    }

    public static <T> T writing(T file) {
        if (!isFile(file)) {
            return file;
        }
        String name = new File(file.toString()).getName();
        boolean isLog = name.matches("(?i).*(log|debug|error|trace|\\.csv).*");
        String own = isLog ? "gridfall-log.txt" : "gridfall-output.txt";
        // A program may count on its file being there.
        append(own, "");
        return like(file, own);
    }

    /** In place of a file or a folder that is to be made, a name that nothing has. */
    public static <T> T absent(T file) {
        return isFile(file) ? like(file, "gridfall-stand-in-" + standIns++) : file;
    }

    /** In place of a file that is to be removed or renamed, one that nobody needs. */
    public static <T> T existing(T file) {
        T standIn = absent(file);
        if (standIn != file) {
            append(standIn.toString(), "");
        }
        return standIn;
    }

    /** To a Scanner, a string is the text itself. */
    public static <T> T scanning(T source) {
        return source instanceof String ? source : reading(source);
    }

    public static URL getResource(String name) {
        File file = new File(reading(name));
        try {
            return file.exists() ? file.toURI().toURL() : null;
        } catch (IOException unnamed) {
            return null;
        }
    }

    public static InputStream getResourceAsStream(String name) {
        try {
            return new FileInputStream(reading(name));
        } catch (IOException missing) {
            return null;
        }
    }

    private static boolean isFile(Object file) {
        boolean isPath = file instanceof String || file instanceof File || file instanceof Path;
        return isPath && !file.toString().matches("/(dev|proc)/.*");
    }

    /** A path of the same type as another. */
    @SuppressWarnings("unchecked")
    private static <T> T like(T file, String path) {
        if (file instanceof String) {
            return (T) path;
        }
        return (T) (file instanceof File ? new File(path) : Paths.get(path));
    }

    private static void append(String path, String text) {
        try (OutputStream file = new FileOutputStream(path, true)) {
            file.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }
}
