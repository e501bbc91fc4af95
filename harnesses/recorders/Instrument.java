import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Instrument SOURCE OPTION...: compiles a copy that tells serpentine.Tape of each statement. A
 *  statement is given only the variables that it names, since those are sure to have values. */
public final class Instrument extends TreeScanner<Void, Void> {
    private final TreeMap<Long, String> insertions = new TreeMap<>();
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final String text;
    private final Set<String> declared;
    private Set<String> locals = Set.of();
    private String method = "";

    private Instrument(JavacTask task, String text) throws Exception {
        this.text = text;
        unit = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();
        declared = declaredIn(unit);
    }

    public static void main(String[] arguments) throws Exception {
        Path path = Path.of(arguments[0]);
        List<String> options = List.of(arguments).subList(1, arguments.length);
        StringBuilder text = new StringBuilder(Files.readString(path));
        Instrument instrument = new Instrument(task(path, text, options), text.toString());
        instrument.scan(instrument.unit, null);
        instrument.insertions.descendingMap()
                .forEach((at, more) -> text.insert(at.intValue(), more));
        System.exit(task(path, text, options).call() ? 0 : 1);
    }

    private static JavacTask task(Path path, CharSequence text, List<String> options) {
        JavaFileObject file = new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean isLenient) {
                return text.toString();
            }
        };
        return (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, options, null, List.of(file));
    }

    private static Set<String> declaredIn(Tree tree) {
        Set<String> names = new HashSet<>();
        tree.accept(new TreeScanner<Void, Void>() {
            @Override
            public Void visitVariable(VariableTree variable, Void none) {
                names.add(variable.getName().toString());
                return super.visitVariable(variable, none);
            }
        }, null);
        return names;
    }

    /** Types and methods may share a variable's name, and a lambda's own variables are gone. */
    private Set<String> namedIn(List<? extends Tree> trees) {
        Set<String> names = new LinkedHashSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void none) {
                if (tree instanceof VariableTree) {
                    VariableTree variable = (VariableTree) tree;
                    if (variable.getInitializer() != null) {
                        names.add(variable.getName().toString());
                    }
                    return scan(variable.getInitializer(), none);
                }
                if (tree instanceof MethodInvocationTree) {
                    MethodInvocationTree call = (MethodInvocationTree) tree;
                    if (!(call.getMethodSelect() instanceof IdentifierTree)) {
                        scan(call.getMethodSelect(), none);
                    }
                    return scan(call.getArguments(), none);
                }
                if (tree instanceof IdentifierTree
                        && (declared.contains(tree.toString()) || tree.toString().equals("this"))) {
                    names.add(tree.toString());
                }
                boolean hasScope = tree instanceof LambdaExpressionTree || tree instanceof ClassTree
                        || tree instanceof CaseTree;
                return hasScope ? null : super.scan(tree, none);
            }
        }.scan(trees, null);
        return names;
    }

    private long start(Tree tree) {
        return positions.getStartPosition(unit, tree);
    }

    private long end(Tree tree) {
        return positions.getEndPosition(unit, tree);
    }

    private void insert(long at, String more) {
        insertions.merge(at, more, String::concat);
    }

    private String call(Tree tree, Collection<String> names) {
        StringBuilder call = new StringBuilder("serpentine.Tape.write(");
        call.append(unit.getLineMap().getLineNumber(start(tree)));
        for (String name : names) {
            String scope = locals.contains(name) ? method + ":" : "";
            call.append(", \"" + scope + name + "\", " + name);
        }
        return call + ");";
    }

    /** What may jump is told of before it runs, since nothing may follow it. */
    private void tell(List<? extends StatementTree> statements) {
        List<Tree> told = new ArrayList<>();
        for (StatementTree statement : statements) {
            boolean isPlain = statement instanceof ExpressionStatementTree
                    || statement instanceof VariableTree;
            if (statement.getKind().name().matches("IF|SWITCH|RETURN|BREAK|CONTINUE|THROW")) {
                insert(start(statement), call(statement, Set.of()));
            }
            scan(statement, null);
            if (isPlain) {
                told.add(statement);
            }
            if (isPlain && text.charAt((int) end(statement) - 1) == ';') {
                insert(end(statement), call(statement, namedIn(told)));
                told.clear();
            } else if (statement instanceof WhileLoopTree && !((WhileLoopTree) statement)
                    .getCondition().toString().matches("[^a-zA-Z]*(true)?\\W*")) {
                insert(end(statement), call(statement, Set.of()));
            }
        }
    }

    private Void enclose(StatementTree body, String opening) {
        if (body != null) {
            insert(start(body), "{" + opening);
            tell(List.of(body));
            insert(end(body), "}");
        }
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void none) {
        Set<String> outerLocals = locals;
        String outerMethod = method;
        locals = declaredIn(tree);
        method = tree.getName().toString();
        if (tree.getBody() != null && tree.getReturnType() != null) {
            List<String> names = new ArrayList<>();
            tree.getParameters().forEach(parameter -> names.add(parameter.getName().toString()));
            insert(start(tree.getBody()) + 1, call(tree.getReturnType(), names));
        }
        scan(tree.getBody(), none);
        locals = outerLocals;
        method = outerMethod;
        return null;
    }

    @Override
    public Void visitBlock(BlockTree tree, Void none) {
        tell(tree.getStatements());
        return null;
    }

    @Override
    public Void visitCase(CaseTree tree, Void none) {
        if (tree.getStatements() == null) {
            return super.visitCase(tree, none);
        }
        tell(tree.getStatements());
        return null;
    }

    @Override
    public Void visitIf(IfTree tree, Void none) {
        enclose(tree.getThenStatement(), "");
        return enclose(tree.getElseStatement(), "");
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void none) {
        return enclose(tree.getStatement(), call(tree, namedIn(List.of(tree.getCondition()))));
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void none) {
        return enclose(tree.getStatement(), call(tree, Set.of()));
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void none) {
        List<Tree> head = new ArrayList<>(tree.getInitializer());
        head.add(tree.getCondition());
        return enclose(tree.getStatement(), call(tree, namedIn(head)));
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void none) {
        String name = tree.getVariable().getName().toString();
        return enclose(tree.getStatement(), call(tree, Set.of(name)));
    }
}
