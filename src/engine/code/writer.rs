//! Puts together what a listing holds at a step. Names are given in Python's style, and lines by their tags.

use std::fmt::Display;

use super::{ArrayView, Code, Notation, Source, StackFrame, Variable};
use crate::engine::text::Language;

pub(crate) struct CodeWriter {
    pub notation: Notation,
    source: Source,
    stack: Vec<StackFrame>,
    globals: Vec<Variable>,
}

impl CodeWriter {
    pub fn new(source: Source) -> Self {
        Self { notation: Notation(source.language), source, stack: Vec::new(), globals: Vec::new() }
    }

    /// Python alone keeps a loop's variables once the loop has ended.
    pub fn is_python(&self) -> bool {
        self.source.language == Language::Python
    }

    /// Adds a call to the stack, inside those before it.
    pub fn call(&mut self, name: &str, tag: &str) -> &mut Self {
        let line = self.source.line(tag);
        debug_assert!(line.is_some(), "no line is tagged @{tag}");
        self.stack.push(StackFrame { name: self.notation.name(name), line: line.unwrap_or(1), variables: Vec::new() });
        self
    }

    /// Gives the innermost call a variable.
    pub fn with(&mut self, name: &str, value: impl Display) -> &mut Self {
        let variable = self.variable(name, &value);
        if let Some(innermost) = self.stack.last_mut() {
            innermost.variables.push(variable);
        }
        self
    }

    pub fn global(&mut self, name: &str, value: impl Display) -> &mut Self {
        self.globals.push(self.variable(name, &value));
        self
    }

    pub fn finish(self, arrays: Vec<ArrayView>) -> Code {
        let line = self.stack.last().map_or(1, |innermost| innermost.line);
        Code { line, stack: self.stack, gap: None, output: None, globals: self.globals, arrays }
    }

    fn variable(&self, name: &str, value: &dyn Display) -> Variable {
        Variable { name: self.notation.name(name), value: value.to_string() }
    }
}
