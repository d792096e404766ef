"""Looks up the names in annotations where a judge's Python, older than 3.14, would evaluate them."""

import ast
import builtins

# The built-in that is told of each name that is not defined, with its line.
UNDEFINED = "_stepladder_undefined_"


def with_annotations_checked(tree: ast.Module) -> ast.Module:
    futures = (node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__")
    is_deferred = any(alias.name == "annotations" for node in futures for alias in node.names)
    return tree if is_deferred else Checker().visit(tree)


def checks(annotations: list[ast.expr | None]) -> list[ast.stmt]:
    found: list[ast.stmt] = []
    pending: list[ast.AST] = [annotation for annotation in annotations if annotation]
    for node in pending:
        if isinstance(node, ast.Name) and not hasattr(builtins, node.id):
            [check] = ast.parse(f"try: {node.id}\nexcept NameError: {UNDEFINED}({node.lineno}, {node.id!r})").body
            for part in ast.walk(check):
                ast.copy_location(part, node)
            found.append(check)
        elif isinstance(node, (ast.Subscript, ast.Attribute, ast.Tuple, ast.List, ast.BinOp, ast.Call, ast.Slice)):
            pending += ast.iter_child_nodes(node)
    return found


class Checker(ast.NodeTransformer):
    def __init__(self) -> None:
        self.in_function = False

    def scope(self, node: ast.FunctionDef | ast.ClassDef) -> ast.stmt:
        outer, self.in_function = self.in_function, not isinstance(node, ast.ClassDef)
        self.generic_visit(node)
        self.in_function = outer
        return node

    visit_ClassDef = scope

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        annotations = [each.annotation for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
        return [*checks([] if node.type_params else [*annotations, node.returns]), self.scope(node)]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        return [node, *checks([] if self.in_function else [node.annotation])]
