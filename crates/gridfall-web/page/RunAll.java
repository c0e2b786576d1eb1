import java.io.File;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;

/**
 * Runs your program on each input below, and writes what it printed to gridfall-outputs.txt.
 * To run a class of another name, give that name as an argument.
 */
public class RunAll {
    static final String MAIN_CLASS = "@MAIN_CLASS@";
    static final String LABEL = "@LABEL@";
    static final int SECONDS = 20;
    static final int MOST_BYTES = 1 << 20;

    public static void main(String[] args) throws Exception {
        String mainClass = args.length > 0 ? args[0] : MAIN_CLASS;
        // A wrong name fails here, and not as a crash on every input.
        Class.forName(mainClass, false, RunAll.class.getClassLoader());
        String java = new File(System.getProperty("java.home"), "bin/java").getPath();
        String classes = System.getProperty("java.class.path");
        File input = scratch(), output = scratch(), errors = scratch();
        ProcessBuilder program =
                new ProcessBuilder(java, "-Xss64m", "-DONLINE_JUDGE=1", "-cp", classes, mainClass);
        program.redirectInput(input).redirectOutput(output).redirectError(errors);

        File result = new File("gridfall-outputs.txt");
        try (PrintWriter writer = new PrintWriter(result, "UTF-8")) {
            for (int index = 0; index < INPUTS.length; index++) {
                System.out.print("\r" + (index + 1) + " / " + INPUTS.length);
                Files.write(input.toPath(), INPUTS[index].getBytes(StandardCharsets.UTF_8));
                Process run = program.start();
                boolean hasEnded = run.waitFor(SECONDS, TimeUnit.SECONDS);
                int status = run.destroyForcibly().waitFor();
                String ending = hasEnded ? "status " + status : "stopped " + SECONDS;
                writer.println("### " + LABEL + " " + (index + 1) + " " + ending);
                writer.println(hasEnded ? start(output) : "");
                if (status != 0) {
                    writer.println("### errors\n" + (hasEnded ? start(errors) : ""));
                    break;
                }
            }
            writer.println("### end");
        }
        System.out.println("\n" + result.getAbsolutePath());
    }

    static File scratch() throws Exception {
        File file = File.createTempFile("gridfall", ".txt");
        file.deleteOnExit();
        return file;
    }

    static String start(File file) throws Exception {
        byte[] bytes = Files.readAllBytes(file.toPath());
        return new String(bytes, 0, Math.min(bytes.length, MOST_BYTES), StandardCharsets.UTF_8);
    }

    static final String[] INPUTS = {
        "@INPUTS@",
    };
}
