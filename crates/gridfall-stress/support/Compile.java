import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles gridfall_copy.java to program.jar, and prints a line for each fact that matters to a
 * judge. No class is ever a file, so neither the source's name nor Korean names can get in the way.
 *
 * <p>Usage: Compile CLASS [RELEASE], with the class that the judge starts and its newest Java.
 */
public final class Compile extends TreeScanner<Void, String> {
    private static final String COPY = "gridfall_copy.java";
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    private final String wanted, text = read(COPY);
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    /** What to put before each offset, and how many characters it replaces. */
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private final Map<Integer, Integer> replaced = new TreeMap<>();
    /** The classes that have a main method, by how unlikely each is to be the one. */
    private final TreeMap<Integer, String> mains = new TreeMap<>();
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    /** Held back until the source compiles, or they would be shown among its errors. */
    private final List<String> facts = new ArrayList<>();
    private String publicClass;

    private Compile(String wanted) throws IOException {
        this.wanted = wanted;
        JavacTask task = (JavacTask) JAVAC.getTask(
                null, null, problem -> {}, null, null, Arrays.asList(source(COPY, text)));
        unit = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();
        scan(unit, "");
    }

    public static void main(String[] args) throws IOException {
        Compile compile = new Compile(args[0]);
        List<String> onJudge =
                args.length > 1 ? compile.compile("--release", args[1]) : compile.compile();
        List<String> errors = args.length > 1 && !onJudge.isEmpty() ? compile.compile() : onJudge;
        if (!errors.isEmpty()) {
            System.err.println(String.join("\n", errors));
            System.exit(1);
        }
        compile.facts.forEach(System.out::println);
        if (!onJudge.isEmpty()) {
            System.out.println("too-new " + onJudge.get(0).replaceAll("\\s+", " "));
        }
        if (!compile.mains.isEmpty()) {
            compile.writeJar(compile.mains.firstEntry().getValue());
        }
    }

    @Override
    public Void visitClass(ClassTree tree, String outer) {
        String name = tree.getSimpleName().toString();
        if (outer.isEmpty() && tree.getModifiers().getFlags().contains(Modifier.PUBLIC)) {
            publicClass = name;
            facts.add("public " + name);
        }
        return super.visitClass(tree, outer.isEmpty() ? name : outer + "$" + name);
    }

    @Override
    public Void visitMethod(MethodTree tree, String owner) {
        if (tree.getName().contentEquals("main")) {
            boolean isUsual = tree.getModifiers().getFlags().contains(Modifier.STATIC)
                    && tree.getParameters().size() == 1;
            int rank = owner.equals(wanted) ? 0 : owner.equals(publicClass) ? 1 : 2;
            mains.putIfAbsent(isUsual ? rank : rank + 3, owner);
        }
        return super.visitMethod(tree, owner);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, String owner) {
        String name = tree.getIdentifier().toString().replaceAll(".*\\.", "");
        if (name.matches("FileInputStream|FileReader|RandomAccessFile")) {
            wrapFirst(tree.getArguments(), "reading");
        } else if (name.matches("FileOutputStream|FileWriter|PrintStream|PrintWriter")) {
            wrapFirst(tree.getArguments(), "writing");
        } else if (name.equals("Scanner")) {
            wrapFirst(tree.getArguments(), "scanning");
        } else if (name.equals("ProcessBuilder")) {
            facts.add("starts-processes ProcessBuilder");
        }
        return super.visitNewClass(tree, owner);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, String owner) {
        Tree method = tree.getMethodSelect();
        String name = method.toString();
        if (name.matches("(.*\\.)?Files\\.(read\\w*|lines|newBufferedReader|newInputStream)")) {
            wrapFirst(tree.getArguments(), "reading");
        } else if (name.matches("(.*\\.)?Files\\.(write\\w*|newBufferedWriter|newOutputStream)")) {
            wrapFirst(tree.getArguments(), "writing");
        } else if (name.matches(".*([cC]lass|Loader)(\\(\\))?\\.getResource(AsStream)?")) {
            String hook = "gridfall.Redirect." + ((MemberSelectTree) method).getIdentifier();
            insertions.merge(start(method), hook, String::concat);
            replaced.put(start(method), end(method) - start(method));
        } else if (name.endsWith("getRuntime().exec")) {
            facts.add("starts-processes Runtime.exec");
        }
        return super.visitMethodInvocation(tree, owner);
    }

    private void wrapFirst(List<? extends Tree> arguments, String hook) {
        // System.in and System.out are no files, and most programs then never load the hook.
        if (!arguments.isEmpty() && !arguments.get(0).toString().matches("System\\.(in|out|err)")) {
            insertions.merge(
                    start(arguments.get(0)), "gridfall.Redirect." + hook + "(", String::concat);
            insertions.merge(end(arguments.get(0)), ")", String::concat);
        }
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    /** Compiles the source with its hooks, and gives the errors. */
    private List<String> compile(String... release) throws IOException {
        StringBuilder hooked = new StringBuilder(text);
        insertions.descendingMap().forEach((at, hook) -> {
            // A source with a syntax error can have trees with no place.
            if (at >= 0) {
                hooked.replace(at, at + replaced.getOrDefault(at, 0), hook);
            }
        });
        List<JavaFileObject> sources = Arrays.asList(
                source(COPY, hooked.toString()),
                source("Host.java", read("Host.java")),
                source("Redirect.java", read("Redirect.java")));
        List<String> options = new ArrayList<>(Arrays.asList(release));
        options.addAll(Arrays.asList("-proc:none", "-XDstringConcat=inline", "-cp", "none"));
        List<String> errors = new ArrayList<>();
        classes.clear();
        JAVAC.getTask(null, inMemory(), problem -> report(problem, errors), options, null, sources)
                .call();
        return errors;
    }

    private void report(Diagnostic<?> problem, List<String> errors) {
        if (problem.getKind() == Diagnostic.Kind.ERROR) {
            String[] lines = text.split("\n", -1);
            int line = (int) Math.max(1, Math.min(problem.getLineNumber(), lines.length));
            errors.add(COPY + ":" + line + ": error: " + problem.getMessage(Locale.ROOT) + "\n"
                    + lines[line - 1]);
        }
    }

    private JavaFileManager inMemory() {
        return new ForwardingJavaFileManager<JavaFileManager>(
                JAVAC.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    private void writeJar(String main) throws IOException {
        System.out.println("main " + main);
        if (unit.getPackageName() != null) {
            String name = text.substring(start(unit.getPackageName()), end(unit.getPackageName()))
                                  .replaceAll("\\s", "");
            System.out.println("package " + name);
            main = name + "." + main;
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", main);
        try (JarOutputStream jar =
                        new JarOutputStream(new FileOutputStream("program.jar"), manifest)) {
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + ".class"));
                entry.getValue().writeTo(jar);
            }
        }
    }

    private static String read(String file) throws IOException {
        return new String(Files.readAllBytes(Paths.get(file)), StandardCharsets.UTF_8);
    }

    private static JavaFileObject source(String name, String text) {
        return new SimpleJavaFileObject(
                URI.create("memory:///" + name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String className, JavaFileObject.Kind kind) {
                return !className.endsWith("-info");
            }
        };
    }
}
