//! What a type looks like from Lua.

#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the annotations read all of it"))]
pub(in crate::script) enum Kind {
    /// What a function with no result gives.
    Nothing,
    /// As the language server writes it: a built-in type, a class or an expression.
    Named(&'static str),
    /// A name of its own for such an expression.
    Alias(&'static str, &'static str),
    /// An alias for which two numbers in a row can stand.
    Vector(&'static str, &'static str),
    Optional(&'static Kind),
    List(&'static Kind),
    /// One of these strings.
    Choice(&'static str, &'static [&'static str]),
    /// A table with these fields.
    Record(&'static str, &'static [(&'static str, Kind)]),
}

impl Kind {
    /// The name of the type, or of the one inside a list or an option.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "nil",
            Self::Optional(inner) | Self::List(inner) => inner.name(),
            Self::Named(name)
            | Self::Alias(name, _)
            | Self::Vector(name, _)
            | Self::Choice(name, _)
            | Self::Record(name, _) => name,
        }
    }

    pub fn is_optional(self) -> bool {
        matches!(self, Self::Optional(_))
    }

    pub fn is_vector(self) -> bool {
        matches!(self, Self::Vector(..) | Self::Optional(Self::Vector(..)))
    }
}
