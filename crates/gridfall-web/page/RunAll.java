import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles a copy of your source as the gridfall command does, runs it on each input below, and
 * writes what it printed to gridfall-outputs.txt. Your own files are only read.
 *
 * <p>It looks for the source in the current folder and below it. For another source, give its path
 * as an argument.
 */
class RunAll {
    static final String SOURCE = "@SOURCE@";
    static final String MAIN_CLASS = "@MAIN_CLASS@";
    static final String RELEASE = "@RELEASE@";
    static final String[] MACROS = {"@MACROS@"};
    static final String LABEL = "@LABEL@";
    static final int SECONDS = 20;
    /** A compiler on a busy machine may need far longer than a run. */
    static final int COMPILER_SECONDS = 600;
    static final int MOST_BYTES = 1 << 20;
    /** As deep as src/main/java and a package go. */
    static final int MOST_DEPTH = 8;
    static final String COPY = "gridfall_copy.java";
    static final Path JAVA_HOME = Paths.get(System.getProperty("java.home"));

    static Path scratch;

    /** What a process did. */
    static final class Run {
        boolean hasEnded;
        int status;
        String output, errors;
        String fileRead = "";
        boolean wroteFile;
    }

    public static void main(String[] args) throws Exception {
        Path source = args.length > 0 ? Paths.get(args[0]) : findSource();
        System.out.println(source.toAbsolutePath());
        File result = new File("gridfall-outputs.txt");
        scratch = Files.createTempDirectory("gridfall");
        try (PrintWriter writer = new PrintWriter(result, "UTF-8")) {
            if (compile(source, writer)) {
                runAll(writer);
            }
            writer.println("### end");
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
            }
        }
        System.out.println("\n" + result.getAbsolutePath());
    }

    static Path findSource() throws IOException {
        if (Files.exists(Paths.get(SOURCE))) {
            return Paths.get(SOURCE);
        }
        try (Stream<Path> files = Files.walk(Paths.get(""), MOST_DEPTH)) {
            List<Path> found = files.filter(file -> file.endsWith(SOURCE)).collect(Collectors.toList());
            if (found.size() != 1) {
                found.forEach(System.err::println);
                System.err.println(found.size() + " x " + SOURCE + "\njava RunAll path/to/" + SOURCE);
                System.exit(2);
            }
            return found.get(0);
        }
    }

    /** Writes the facts that the compiler has found, or else its complaints. */
    static boolean compile(Path source, PrintWriter writer) throws Exception {
        byte[] bytes = Files.readAllBytes(source);
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.contains("\uFFFD")) {
            text = new String(bytes, Charset.forName("MS949"));
        }
        write(COPY, text.replace("\uFEFF", ""));
        for (int index = 0; index < SUPPORT.length; index += 2) {
            write(SUPPORT[index], SUPPORT[index + 1]);
        }
        // Java 8 keeps its compiler one folder up, and that compiler's classes apart.
        String version = System.getProperty("java.specification.version");
        boolean isOld = version.startsWith("1.");
        Path javac = JAVA_HOME.resolve(isOld ? "../bin/javac" : "bin/javac");
        String classes = JAVA_HOME.resolve("../lib/tools.jar") + File.pathSeparator + ".";
        Run own = execute(Arrays.asList(javac.toString(), "-cp", classes, "Compile.java"), COMPILER_SECONDS);
        if (own.status != 0) {
            throw new IOException(own.errors);
        }
        List<String> command = java("-cp", classes, "Compile", MAIN_CLASS);
        if (!isOld && Integer.parseInt(version) > Integer.parseInt(RELEASE)) {
            command.add(RELEASE);
        }
        Run compiled = execute(command, COMPILER_SECONDS);
        String name = source.getFileName().toString();
        if (!Files.exists(scratch.resolve("program.jar"))) {
            String complaints = compiled.errors.isEmpty() ? COPY + ": main?" : compiled.errors;
            writer.println("### complaints\n" + complaints.replace(COPY, name));
            System.err.println(complaints.replace(COPY, name));
            return false;
        }
        for (String fact : compiled.output.split("\r?\n")) {
            writer.println("### fact " + fact.replace(COPY, name));
        }
        return true;
    }

    static void runAll(PrintWriter writer) throws Exception {
        // A program that uses its files only where it finds them would pass on a judge.
        Run atHome = run(INPUTS[0], true);
        Run onJudge = atHome.fileRead.isEmpty() ? atHome : run(INPUTS[0], false);
        boolean needsFile = onJudge.status != atHome.status || !onJudge.output.equals(atHome.output);
        if (needsFile) {
            writer.println("### fact reads-file " + atHome.fileRead);
        }
        if ((needsFile ? atHome : onJudge).wroteFile) {
            writer.println("### fact writes-file");
        }
        for (int index = 0; index < INPUTS.length; index++) {
            System.out.print("\r" + (index + 1) + " / " + INPUTS.length);
            Run run = index == 0 ? atHome : run(INPUTS[index], true);
            String ending = run.hasEnded ? "status " + run.status : "stopped " + SECONDS;
            writer.println("### " + LABEL + " " + (index + 1) + " " + ending);
            writer.println(run.hasEnded ? run.output : "");
            if (run.status != 0) {
                writer.println("### errors\n" + (run.hasEnded ? run.errors : ""));
                break;
            }
        }
    }

    static Run run(String input, boolean hasDataFile) throws Exception {
        write("stdin", input);
        if (hasDataFile) {
            write("gridfall-input.txt", input);
        }
        List<String> command = java("-Xss64m", "-XX:+UseSerialGC");
        for (String macro : MACROS) {
            command.add("-D" + macro + "=true");
        }
        command.addAll(Arrays.asList("-jar", "program.jar"));
        Run run = execute(command, SECONDS);
        String written = take("gridfall-output.txt");
        run.wroteFile = run.output.isEmpty() && !written.isEmpty();
        if (run.wroteFile) {
            run.output = written;
        }
        run.fileRead = take("gridfall-read.txt").split("\n")[0];
        take("gridfall-input.txt");
        return run;
    }

    static List<String> java(String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(JAVA_HOME.resolve("bin/java").toString());
        command.addAll(Arrays.asList("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"));
        command.addAll(Arrays.asList(arguments));
        return command;
    }

    static Run execute(List<String> command, int seconds) throws Exception {
        File input = scratch.resolve("stdin").toFile();
        input.createNewFile();
        Process process = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectInput(input)
                .redirectOutput(scratch.resolve("stdout").toFile())
                .redirectError(scratch.resolve("stderr").toFile())
                .start();
        Run run = new Run();
        run.hasEnded = process.waitFor(seconds, TimeUnit.SECONDS);
        run.status = process.destroyForcibly().waitFor();
        run.output = take("stdout");
        run.errors = take("stderr");
        return run;
    }

    static void write(String name, String text) throws IOException {
        Files.write(scratch.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    }

    /** Gives the start of a file, if it is there, and removes it. */
    static String take(String name) throws IOException {
        File file = scratch.resolve(name).toFile();
        byte[] bytes = new byte[(int) Math.min(file.length(), MOST_BYTES)];
        if (file.exists()) {
            try (RandomAccessFile opened = new RandomAccessFile(file, "r")) {
                opened.readFully(bytes);
            }
            file.delete();
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** The name and the text of each file that gridfall compiles with. */
    static final String[] SUPPORT = {
        "@SUPPORT@",
    };

    static final String[] INPUTS = {
        "@INPUTS@",
    };
}
