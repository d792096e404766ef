package stepladder;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Map;
import javax.lang.model.util.Types;

/** A source's tree, with its types and with the place of each part that the learner wrote. */
final class Syntax {
    final String source;
    final CompilationUnitTree unit;
    final Trees trees;
    final Types types;
    private final Map<Tree, int[]> ranges = new IdentityHashMap<>();

    Syntax(String source, JavacTask task) throws IOException {
        this.source = source;
        unit = task.parse().iterator().next();
        trees = Trees.instance(task);
        types = task.getTypes();
        // Analysis adds trees of its own, such as default constructors, so the places are taken before it.
        SourcePositions positions = trees.getSourcePositions();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree == null) return null;
                int start = (int) positions.getStartPosition(unit, tree);
                int end = (int) positions.getEndPosition(unit, tree);
                if (start >= 0 && end >= start) ranges.put(tree, new int[] {start, end});
                return super.scan(tree, unused);
            }
        }.scan(unit, null);
    }

    boolean isWritten(Tree tree) {
        return ranges.containsKey(tree);
    }

    int start(Tree tree) {
        return ranges.get(tree)[0];
    }

    int end(Tree tree) {
        return ranges.get(tree)[1];
    }

    int lineAt(int position) {
        return (int) unit.getLineMap().getLineNumber(position);
    }

    int line(Tree tree) {
        return lineAt(start(tree));
    }

    String text(Tree tree) {
        return source.substring(start(tree), end(tree));
    }
}
