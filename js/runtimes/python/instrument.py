"""Rewrites a program so that it tells a `Recorder` what it does.

Tracing would have to compare every array after every line. A rewritten program names each store as it makes it, and
runs the same way under every version of Python.
"""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

# The global through which the program reaches its recorder.
HOOK = "_stepladder_"
MOST_IN_A_NAME = 40

CHANGING_METHODS = frozenset(
    "add append appendleft clear difference_update discard extend extendleft insert intersection_update move_to_end "
    "pop popitem popleft remove reverse rotate setdefault sort subtract symmetric_difference_update update".split()
)
CHANGING_FUNCTIONS = frozenset(
    "heapify heappop heappush heappushpop heapreplace insort insort_left insort_right shuffle".split()
)
IN_PLACE = {ast.Add: "iadd", ast.Sub: "isub", ast.Mult: "imul", ast.BitOr: "ior", ast.BitAnd: "iand", ast.BitXor: "ixor"}
SILENT = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def instrumented(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(Instrumenter().visit(tree))


def hook(name: str, at: ast.AST, *arguments: object) -> ast.Call:
    method = ast.Attribute(ast.Name(HOOK, ast.Load()), name, ast.Load())
    nodes = [argument if isinstance(argument, ast.expr) else ast.Constant(argument) for argument in arguments]
    return ast.copy_location(ast.Call(method, nodes, []), at)


def tell(name: str, at: ast.AST, *arguments: object) -> ast.stmt:
    return ast.copy_location(ast.Expr(hook(name, at, *arguments)), at)


def own_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These nodes and those below them, short of any inner function, class or comprehension's target."""
    for node in nodes:
        yield node
        if not isinstance(node, (*SCOPES, ast.comprehension)):
            yield from own_nodes(ast.iter_child_nodes(node))


def bound_names(nodes: Iterable[ast.AST | None]) -> list[str]:
    found = own_nodes(node for node in nodes if node)
    return [node.id for node in found if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def name_of(array: ast.expr) -> str:
    """Such as `dp`, `dp[i]` or `self.dp`, and `_` for what has no short name."""
    root = array
    while isinstance(root, (ast.Subscript, ast.Attribute)):
        root = root.value
    name = ast.unparse(array) if isinstance(root, ast.Name) else "_"
    return name if len(name) <= MOST_IN_A_NAME else "_"


@dataclass
class Function:
    name: str
    line: int
    globals: set[str]
    locals: set[str]


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.functions: list[Function] = []

    def owner(self, name: str) -> int:
        """The heading's line of the function whose variable this is, or 0 for a global."""
        for function in reversed(self.functions):
            if name in function.globals:
                break
            if name in function.locals:
                return function.line
        return 0

    def assigned(self, at: ast.AST, names: Iterable[str]) -> list[ast.stmt]:
        return [tell("assign", at, self.owner(name), name, ast.Name(name, ast.Load())) for name in names]

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        for statement in statements:
            is_remark = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if not is_remark and not isinstance(statement, (*SILENT, ast.While)):
                block.append(tell("line", statement, statement.lineno))
            rewritten = self.visit(statement)
            block += rewritten if isinstance(rewritten, list) else [rewritten]
        return block

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field, value in ast.iter_fields(node):
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, field, self.block(value))
            elif isinstance(value, list):
                value[:] = [self.visit(item) if isinstance(item, ast.AST) else item for item in value]
            elif isinstance(value, ast.AST) and field not in ("annotation", "returns", "pattern"):
                setattr(node, field, self.visit(value))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        signature = node.args
        arguments = [*signature.posonlyargs, *signature.args, signature.vararg, *signature.kwonlyargs, signature.kwarg]
        parameters = [argument.arg for argument in arguments if argument]
        own = list(own_nodes(node.body))
        shared = {name for inner in own if isinstance(inner, ast.Global) for name in inner.names}
        outer = {name for inner in own if isinstance(inner, ast.Nonlocal) for name in inner.names}
        self.functions.append(Function(node.name, node.lineno, shared, {*parameters, *bound_names(node.body)} - outer))
        entry = [tell("enter", node, node.lineno, node.name), *self.assigned(node, parameters)]
        node.body = [*entry, *self.block(node.body), tell("leave", node.body[-1])]
        self.functions.pop()
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.body = [self.visit(inner) if isinstance(inner, SCOPES) else inner for inner in node.body]
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        has_own_state = any(isinstance(inner, (ast.NamedExpr, ast.Yield, ast.YieldFrom)) for inner in ast.walk(node))
        return node if has_own_state else self.generic_visit(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        node.value = hook("leave", node, self.visit(node.value)) if node.value else hook("leave", node)
        return node

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> ast.AST:
        node.value = hook("leave", node, self.visit(node.value) if node.value else None)
        return hook("resume", node, self.functions[-1].line, self.functions[-1].name, node.lineno, node)

    visit_YieldFrom = visit_Yield

    def visit_Assign(self, node: ast.Assign) -> list[ast.AST]:
        told = self.assigned(node, bound_names(node.targets))
        return [self.generic_visit(node), *told]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.AST]:
        told = self.assigned(node, bound_names([node.target] if node.value else []))
        return [self.generic_visit(node), *told]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.AST]:
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name):
            return [node]
        told = self.assigned(node, [node.target.id])
        if type(node.op) not in IN_PLACE:
            return [node, *told]
        updated = hook("update", node, IN_PLACE[type(node.op)], ast.Name(node.target.id, ast.Load()), node.value)
        return [ast.copy_location(ast.Assign([node.target], updated), node), *told]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        return hook("assign", node, self.owner(node.target.id), node.target.id, self.generic_visit(node))

    def visit_Delete(self, node: ast.Delete) -> list[ast.AST]:
        names = [target.id for target in node.targets if isinstance(target, ast.Name)]
        return [self.generic_visit(node), *(tell("assign", node, self.owner(name), name) for name in names)]

    def visit_For(self, node: ast.For) -> ast.AST:
        told = self.assigned(node, bound_names([node.target]))
        self.generic_visit(node)
        node.iter = hook("loop", node, node.lineno, node.iter)
        node.body[:0] = told
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.test = ast.copy_location(ast.BoolOp(ast.Or(), [hook("line", node, node.lineno), node.test]), node)
        return node

    def visit_With(self, node: ast.With) -> list[ast.AST]:
        told = self.assigned(node, bound_names(item.optional_vars for item in node.items))
        self.generic_visit(node)
        node.body[:0] = told
        return [node, tell("unwind", node)]

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, tell("unwind", node))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        name = name_of(node.value)
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("entries", node, name, node.value)
        elif not any(isinstance(inner, ast.Slice) for inner in (node.slice, *getattr(node.slice, "elts", ()))):
            return hook("entry", node, name, node.value, node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("fields", node, node.value)
        elif node.attr in CHANGING_METHODS or node.attr in CHANGING_FUNCTIONS:
            return hook("watched", node, node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in CHANGING_FUNCTIONS:
            node.func = hook("watched", node, node.func)
        return node
