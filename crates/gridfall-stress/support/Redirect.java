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
 * to it the first argument of each call that can open one.
 */
public final class Redirect {
    private static final String INPUT = "gridfall-input.txt", OUTPUT = "gridfall-output.txt";

    private Redirect() {}

    public static <T> T reading(T file) {
        return redirected(file, INPUT);
    }

    public static <T> T writing(T file) {
        return redirected(file, OUTPUT);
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

    @SuppressWarnings("unchecked")
    private static <T> T redirected(T file, String own) {
        boolean isPath = file instanceof String || file instanceof File || file instanceof Path;
        if (!isPath || !isData(file.toString())) {
            return file;
        }
        if (own.equals(INPUT)) {
            try (OutputStream list = new FileOutputStream("gridfall-read.txt", true)) {
                list.write(file.toString().concat("\n").getBytes(StandardCharsets.UTF_8));
            } catch (IOException unwritable) {
                throw new UncheckedIOException(unwritable);
            }
        }
        return (T) (file instanceof String     ? own
                        : file instanceof File ? new File(own)
                                               : Paths.get(own));
    }

    /** A relative path is one of the program's data files, and so is any with such an ending. */
    private static boolean isData(String path) {
        return path.matches("(?i).*\\.(txt|inp?|out|dat|ans)") || !new File(path).isAbsolute();
    }
}
