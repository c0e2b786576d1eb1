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
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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
 * If it does not compile alone, gridfall_helper_0.java and so on are compiled with it.
 *
 * <p>Usage: Compile CLASS [RELEASE], with the class that the judge starts and its newest Java.
 */
public final class Compile {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    /** The program's own source comes first. */
    private final List<Unit> units = new ArrayList<>();
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    private Compile() {}

    public static void main(String[] args) throws IOException {
        Compile compile = new Compile();
        Unit main = new Unit("gridfall_copy.java", args[0]);
        compile.units.add(main);
        List<String> onJudge = compile.forJudge(args);
        List<String> errors = args.length > 1 && !onJudge.isEmpty() ? compile.compile() : onJudge;
        if (!errors.isEmpty() && compile.addHelpers()) {
            main.facts.add("needs helpers");
            onJudge = compile.forJudge(args);
            errors = args.length > 1 && !onJudge.isEmpty() ? compile.compile() : onJudge;
        }
        if (!errors.isEmpty()) {
            System.err.println(String.join("\n", errors));
            System.exit(1);
        }
        for (Unit unit : compile.units) {
            unit.facts.stream()
                    .filter(fact -> unit == main || fact.startsWith("starts-processes"))
                    .forEach(System.out::println);
        }
        if (!onJudge.isEmpty()) {
            System.out.println("too-new " + onJudge.get(0).replaceAll("\\s+", " "));
        }
        if (!main.mains.isEmpty()) {
            compile.writeJar(main.mains.firstEntry().getValue(), main.packageName());
        }
    }

    /** Says whether there was any. */
    private boolean addHelpers() throws IOException {
        for (int index = 0; new File("gridfall_helper_" + index + ".java").exists(); index++) {
            units.add(new Unit("gridfall_helper_" + index + ".java", ""));
        }
        return units.size() > 1;
    }

    private List<String> forJudge(String[] args) throws IOException {
        return args.length > 1 ? compile("--release", args[1]) : compile();
    }

    /** Compiles the sources with their hooks, and gives the errors. */
    private List<String> compile(String... release) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        for (Unit unit : units) {
            sources.add(source(unit.file, unit.hooked()));
        }
        sources.add(source("Host.java", read("Host.java")));
        sources.add(source("Redirect.java", read("Redirect.java")));
        List<String> options = new ArrayList<>(Arrays.asList(release));
        options.addAll(Arrays.asList("-proc:none", "-XDstringConcat=inline", "-cp", "none"));
        List<String> errors = new ArrayList<>();
        classes.clear();
        JAVAC.getTask(null, inMemory(), problem -> report(problem, errors), options, null, sources)
                .call();
        return errors;
    }

    private void report(Diagnostic<? extends JavaFileObject> problem, List<String> errors) {
        if (problem.getKind() == Diagnostic.Kind.ERROR) {
            String file = problem.getSource() == null ? "" : problem.getSource().getName();
            Unit unit = units.stream()
                    .filter(candidate -> file.endsWith(candidate.file))
                    .findFirst()
                    .orElse(units.get(0));
            String[] lines = unit.text.split("\n", -1);
            int line = (int) Math.max(1, Math.min(problem.getLineNumber(), lines.length));
            errors.add(unit.file + ":" + line + ": error: " + problem.getMessage(Locale.ROOT) + "\n"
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

    private void writeJar(String main, String packageName) throws IOException {
        System.out.println("main " + main);
        if (!packageName.isEmpty()) {
            System.out.println("package " + packageName);
            main = packageName + "." + main;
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

    /** One source file: what it holds, and where its hooks go. */
    private static final class Unit extends TreeScanner<Void, String> {
        final String file;
        final String text;
        /** The classes that have a main method, by how unlikely each is to be the one. */
        final TreeMap<Integer, String> mains = new TreeMap<>();
        /** Held back until the source compiles, or they would be shown among its errors. */
        final List<String> facts = new ArrayList<>();

        /** The methods of all the sources so far. One called `delete` is then not that of File. */
        private static final Set<String> OWN_METHODS = new HashSet<>();
        private final List<MethodInvocationTree> calls = new ArrayList<>();
        private final String wanted;
        private final CompilationUnitTree tree;
        private final SourcePositions positions;
        /** What to put before each offset, and how many characters it replaces. */
        private final TreeMap<Integer, String> insertions = new TreeMap<>();
        private final Map<Integer, Integer> replaced = new TreeMap<>();
        private String publicClass;

        Unit(String file, String wanted) throws IOException {
            this.file = file;
            this.wanted = wanted;
            text = read(file);
            JavacTask task = (JavacTask) JAVAC.getTask(
                    null, null, problem -> {}, null, null, Arrays.asList(source(file, text)));
            tree = task.parse().iterator().next();
            positions = Trees.instance(task).getSourcePositions();
            scan(tree, "");
        }

        String packageName() {
            Tree name = tree.getPackageName();
            return name == null ? "" : text.substring(start(name), end(name)).replaceAll("\\s", "");
        }

        String hooked() {
            TreeMap<Integer, String> all = new TreeMap<>(insertions);
            for (MethodInvocationTree call : calls) {
                MemberSelectTree method = (MemberSelectTree) call.getMethodSelect();
                String name = method.getIdentifier().toString();
                if (!OWN_METHODS.contains(name)) {
                    String hook = name.matches("delete.*|renameTo") ? "existing" : "absent";
                    wrap(method.getExpression(), hook, all);
                    call.getArguments().forEach(target -> wrap(target, "absent", all));
                }
            }
            StringBuilder hooked = new StringBuilder(text);
            all.descendingMap().forEach((at, hook) -> {
                // A source with a syntax error can have trees with no place.
                if (at >= 0) {
                    hooked.replace(at, at + replaced.getOrDefault(at, 0), hook);
                }
            });
            return hooked.toString();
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
            OWN_METHODS.add(tree.getName().toString());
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
            List<? extends Tree> arguments = tree.getArguments();
            if (text.matches("(?s).*\\bclass\\s+\\Q" + name + "\\E\\b.*")) {
                // It is the program's own class of that name.
                return super.visitNewClass(tree, owner);
            }
            if (name.matches("FileInputStream|FileReader")) {
                wrapArgument(arguments, 0, "reading");
            } else if (name.matches(
                    "File(OutputStream|Writer|Handler)|PrintStream|PrintWriter|Formatter")) {
                wrapArgument(arguments, 0, "writing");
            } else if (name.equals("RandomAccessFile")) {
                boolean writes = arguments.toString().matches("(?s).*\"rw.?\"");
                wrapArgument(arguments, 0, writes ? "writing" : "reading");
            } else if (name.equals("Scanner")) {
                wrapArgument(arguments, 0, "scanning");
            } else if (name.equals("ProcessBuilder")) {
                facts.add("starts-processes ProcessBuilder");
            }
            return super.visitNewClass(tree, owner);
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree tree, String owner) {
            Tree method = tree.getMethodSelect();
            String name = method.toString().replaceFirst("^java\\.nio\\.\\w+\\.", "");
            List<? extends Tree> arguments = tree.getArguments();
            if (name.matches("Files\\.(read\\w*|lines|newBufferedReader|newInputStream)")) {
                wrapArgument(arguments, 0, "reading");
            } else if (name.matches("Files\\.(write\\w*|newBufferedWriter|newOutputStream)")) {
                wrapArgument(arguments, 0, "writing");
            } else if (name.matches("Files\\.newByteChannel|FileChannel\\.open")) {
                boolean writes = arguments.toString().matches("(?s).*(WRITE|APPEND).*");
                wrapArgument(arguments, 0, writes ? "writing" : "reading");
            } else if (name.matches("Files\\.(delete\\w*|move|copy)")) {
                wrapArgument(arguments, 0, name.endsWith("copy") ? "reading" : "existing");
                wrapArgument(arguments, 1, "absent");
            } else if (name.matches("Files\\.create(File|Director\\w+)")) {
                wrapArgument(arguments, 0, "absent");
            } else if (name.matches("(?s).*\\.(delete|deleteOnExit|createNewFile|mkdirs?)")
                    ? arguments.isEmpty()
                    : name.endsWith(".renameTo")) {
                calls.add(tree);
            } else if (name.matches(".*([cC]lass|Loader)(\\(\\))?\\.getResource(AsStream)?")) {
                String hook = "gridfall.Redirect." + ((MemberSelectTree) method).getIdentifier();
                insertions.merge(start(method), hook, String::concat);
                replaced.put(start(method), end(method) - start(method));
            } else if (name.endsWith("getRuntime().exec")) {
                facts.add("starts-processes Runtime.exec");
            }
            return super.visitMethodInvocation(tree, owner);
        }

        private void wrapArgument(List<? extends Tree> arguments, int index, String hook) {
            // System.in and System.out are no files, and most programs then never load the hook.
            if (index < arguments.size()
                    && !arguments.get(index).toString().matches("System\\.(in|out|err)")) {
                wrap(arguments.get(index), hook, insertions);
            }
        }

        private void wrap(Tree path, String hook, Map<Integer, String> into) {
            into.merge(start(path), "gridfall.Redirect." + hook + "(", String::concat);
            into.merge(end(path), ")", String::concat);
        }

        private int start(Tree part) {
            return (int) positions.getStartPosition(tree, part);
        }

        private int end(Tree part) {
            return (int) positions.getEndPosition(tree, part);
        }
    }
}
