//! What the recorder needs to know of a program. Types, functions and stops are named by their index in these lists.

use serde::Serialize;
use tsify::Tsify;

#[derive(Default, Serialize, Tsify)]
#[tsify(rename = "CompiledLayout")]
pub(crate) struct Layout {
    #[tsify(type = "CompiledType[]")]
    pub types: Vec<Type>,
    #[tsify(type = "CompiledVariable[]")]
    pub globals: Vec<Variable>,
    #[tsify(type = "CompiledFunction[]")]
    pub functions: Vec<Function>,
    #[tsify(type = "CompiledStop[]")]
    pub stops: Vec<Stop>,
}

#[derive(Clone, Serialize, Tsify)]
#[tsify(rename = "CompiledType")]
pub(crate) struct Type {
    pub size: u32,
    pub align: u32,
    #[tsify(type = "CompiledForm")]
    pub form: Form,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(rename = "CompiledForm")]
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
        #[tsify(type = "CompiledField[]")]
        fields: Vec<Field>,
    },
    Tuple {
        #[tsify(type = "CompiledField[]")]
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
#[tsify(rename = "CompiledField")]
pub(crate) struct Field {
    pub name: String,
    pub offset: u32,
    pub of: u32,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "at", rename_all = "kebab-case")]
#[tsify(rename = "CompiledPlace")]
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
#[tsify(rename = "CompiledVariable")]
pub(crate) struct Variable {
    pub name: String,
    pub line: u32,
    pub of: u32,
    #[tsify(type = "CompiledPlace")]
    pub place: Place,
    /// The place holds only an address, and the value lies this far beyond that.
    pub indirect: Option<u32>,
    pub is_parameter: bool,
    /// It is in scope at the stops whose `scope` is at least the first of these, and below the second.
    pub scopes: (u32, u32),
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "CompiledFunction")]
pub(crate) struct Function {
    pub name: String,
    pub line: u32,
    pub result: Option<u32>,
    #[tsify(type = "CompiledVariable[]")]
    pub variables: Vec<Variable>,
}

/// A place in the code at which the `line` hook is called. Within a function, they are in the code's order.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[tsify(rename = "CompiledStop")]
pub(crate) struct Stop {
    pub line: u32,
    pub scope: u32,
}
