//! What the recorder needs to know of a program. Types, functions and stops are named by their index in these lists.

use serde::Serialize;
use tsify::Tsify;

#[derive(Default, Serialize, Tsify)]
#[tsify(type_prefix = "Compiled")]
pub(crate) struct Layout {
    pub types: Vec<Type>,
    pub globals: Vec<Variable>,
    pub functions: Vec<Function>,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Serialize, Tsify)]
#[tsify(type_prefix = "Compiled")]
pub(crate) struct Type {
    pub size: u32,
    pub align: u32,
    pub form: Form,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(type_prefix = "Compiled")]
pub(crate) enum Form {
    Integer {
        signed: bool,
    },
    Bool,
    Float,
    Pointer {
        to: u32,
    },
    Array {
        of: u32,
        length: u32,
    },
    /// An array whose length is kept at this offset in its function's frame.
    VariableArray {
        of: u32,
        at: i32,
    },
    Record {
        fields: Vec<Field>,
    },
    Tuple {
        fields: Vec<Field>,
    },
    Text,
    Vector {
        of: u32,
    },
    /// `vector<bool>`.
    Bits,
    Deque {
        of: u32,
    },
    /// A set, or with a `value` a map.
    Keyed {
        hashed: bool,
        key: u32,
        value: Option<u32>,
    },
    Opaque {
        name: String,
    },
}

#[derive(Clone, Serialize, Tsify)]
#[tsify(type_prefix = "Compiled")]
pub(crate) struct Field {
    pub name: String,
    pub offset: u32,
    pub of: u32,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "at", rename_all = "kebab-case")]
#[tsify(type_prefix = "Compiled")]
pub(crate) enum Place {
    Address(u32),
    /// An offset from the frame's base.
    Frame(i32),
    /// The `bind` hook gives its address.
    Bound,
    Constant(String),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(type_prefix = "Compiled")]
pub(crate) struct Variable {
    pub name: String,
    pub line: u32,
    pub of: u32,
    pub place: Place,
    /// The place holds only an address, and the value lies this far beyond that.
    pub indirect: Option<u32>,
    pub is_parameter: bool,
    /// It is in scope at the stops whose `scope` is at least the first of these, and below the second.
    pub scopes: (u32, u32),
}

#[derive(Serialize, Tsify)]
#[tsify(type_prefix = "Compiled")]
pub(crate) struct Function {
    pub name: String,
    pub line: u32,
    pub result: Option<u32>,
    pub variables: Vec<Variable>,
}

/// A place in the code at which the `line` hook is called. Within a function, they are in the code's order.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[tsify(type_prefix = "Compiled")]
pub(crate) struct Stop {
    pub line: u32,
    pub scope: u32,
}
