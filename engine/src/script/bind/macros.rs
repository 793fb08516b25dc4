//! The macros that declare bindings. The module above shows their forms. Their users import all of that module.

/// Declares functions.
macro_rules! bind {
    ($api:ident, Director as $d:ident { $($declarations:tt)* }) => {
        declarations!($api, Director, [director $d], $($declarations)*)
    };
    ($api:ident, builder $Visual:ident as $this:ident { $($declarations:tt)* }) => {
        declarations!($api, $Visual, [builder $this], $($declarations)*)
    };
    ($api:ident, node mut $Visual:ident as $this:ident { $($declarations:tt)* }) => {
        declarations!($api, $Visual, [node_mut $this], $($declarations)*)
    };
    ($api:ident, node $Visual:ident as $this:ident { $($declarations:tt)* }) => {
        declarations!($api, $Visual, [node $this], $($declarations)*)
    };
    ($api:ident, Globals with $d:ident { $($declarations:tt)* }) => {
        declarations!($api, Globals, [global $d], $($declarations)*)
    };
    ($api:ident, Globals { $($declarations:tt)* }) => {
        declarations!($api, Globals, [global d], $($declarations)*)
    };
    ($api:ident, $Owner:ident with $d:ident { $($declarations:tt)* }) => {
        declarations!($api, $Owner, [plain $d], $($declarations)*)
    };
    ($api:ident, $Owner:ident { $($declarations:tt)* }) => {
        declarations!($api, $Owner, [plain d], $($declarations)*)
    };
}

/// Declares public fields that scripts can read and write. Of `fixed` ones they can only read.
macro_rules! fields {
    ($api:ident, node $Visual:ident { $($(#[doc = $doc:literal])* $name:ident: $Type:ty),* $(,)? }) => {
        entries!($api, $Visual, $(
            entry!($Visual, [node this], Get, [$($doc)*] $name() -> $Type = this.$name.clone()),
            entry!($Visual, [node_mut this], Set, [] $name(value: $Type) = this.$name = value)
        ),*)
    };
    ($api:ident, fixed $Owner:ident { $($(#[doc = $doc:literal])* $name:ident: $Type:ty),* $(,)? }) => {
        entries!($api, $Owner, $(
            entry!($Owner, [plain d], Get, [$($doc)*] $name(this: &Self) -> $Type = this.$name.clone())
        ),*)
    };
    ($api:ident, $Owner:ident { $($(#[doc = $doc:literal])* $name:ident: $Type:ty),* $(,)? }) => {
        entries!($api, $Owner, $(
            entry!($Owner, [plain d], Get, [$($doc)*] $name(this: &Self) -> $Type = this.$name.clone()),
            entry!($Owner, [plain d], Set, [] $name(this: &mut Self, value: $Type) = this.$name = value)
        ),*)
    };
}

/// Lets scripts listen to these `record!`s, each under its name.
macro_rules! heard {
    ($api:ident, $($Event:ty),* $(,)?) => { $($api.event::<$Event>();)* };
}

macro_rules! declarations {
    ($api:ident, $Owner:ident, $mode:tt,
        $($(#[doc = $doc:literal])* fn $name:ident $params:tt $(-> $Result:ty)? $(= $body:expr)?;)*
    ) => {
        entries!($api, $Owner, $(entry!($Owner, $mode, Function, [$($doc)*] $name $params $(-> $Result)? $(= $body)?)),*)
    };
}

/// Entries are made inside an `impl`, so that they can say `Self`.
macro_rules! entries {
    ($api:ident, $Owner:ident, $($entry:expr),*) => {{
        trait Declared {
            fn declare(api: &mut Api);
        }
        impl Declared for $Owner {
            #[allow(
                unused_variables,
                clippy::clone_on_copy,
                clippy::let_unit_value,
                clippy::useless_conversion,
                reason = "one expansion serves every signature"
            )]
            fn declare(api: &mut Api) {
                api.entries.extend([$($entry),*]);
            }
        }
        <$Owner as Declared>::declare($api)
    }};
}

macro_rules! entry {
    ($Owner:ident, [$mode:ident $this:ident], $access:ident, [$($doc:literal)*]
        $name:ident $params:tt $(-> $Result:ty)? $(= $body:expr)?
    ) => {
        Entry {
            owner: stringify!($Owner),
            rust: std::any::type_name::<Self>,
            name: stringify!($name),
            doc: concat!($($doc),*),
            access: Access::$access,
            receiver: receiver!(kind $mode),
            params: parameters!(kinds $params),
            result: <result_type!($mode $($Result)?) as Typed>::KIND,
            run: |call, d| {
                parameters!(read call d $params);
                call.finish(d)?;
                let $this = receiver!(value $mode call d);
                let result: result_type!($mode $($Result)?) = body!($mode $this $name $params $($body)?);
                result.into_script(call.vm)
            },
        }
    };
}

macro_rules! receiver {
    (kind director) => { Receiver::Director };
    (kind builder) => { Receiver::Builder(|value, _| AnyVisual::is::<Self>(value)) };
    (kind node) => { Receiver::Node(|value, d| node_of(value, d).is_some_and(|id| Call::shows::<Self>(d, id))) };
    (kind node_mut) => { receiver!(kind node) };
    (kind $plain:ident) => { Receiver::Plain };
    (value builder $call:ident $d:ident) => { $call.receiver::<$crate::NodeBuilder<Self>>($d)? };
    (value node $call:ident $d:ident) => { $call.visual::<Self>($d)? };
    (value node_mut $call:ident $d:ident) => { $call.visual_mut::<Self>($d)? };
    (value $other:ident $call:ident $d:ident) => { $d };
}

macro_rules! result_type {
    ($mode:ident $Result:ty) => { $Result };
    (builder) => { $crate::NodeBuilder<Self> };
    ($mode:ident) => { () };
}

macro_rules! body {
    ($mode:ident $this:ident $name:ident $params:tt $body:expr) => { $body };
    (global $d:ident $name:ident ($($param:ident: $Type:ty),* $(,)?)) => { $name($($param),*) };
    (plain $d:ident $name:ident ($($param:ident: $Type:ty),* $(,)?)) => { Self::$name($($param),*) };
    ($mode:ident $this:ident $name:ident ($($param:ident: $Type:ty),* $(,)?)) => { $this.$name($($param),*) };
}

macro_rules! parameters {
    (kinds ($($param:ident: $Type:ty),* $(,)?)) => {
        const { &[$((stringify!($param), <$Type as Typed>::KIND)),*] }
    };
    (read $call:ident $d:ident ()) => {};
    (read $call:ident $d:ident ($param:ident: &mut $Type:ty $(, $($rest:tt)*)?)) => {
        let mut $param = $call.next::<<$Type as LentMut>::Holder>($d)?;
        let $param: &mut $Type = &mut $param;
        parameters!(read $call $d ($($($rest)*)?));
    };
    (read $call:ident $d:ident ($param:ident: &$Type:ty $(, $($rest:tt)*)?)) => {
        let $param = $call.next::<<$Type as Lent>::Holder>($d)?;
        let $param: &$Type = &$param;
        parameters!(read $call $d ($($($rest)*)?));
    };
    (read $call:ident $d:ident ($param:ident: $Type:ty $(, $($rest:tt)*)?)) => {
        let $param = $call.next::<$Type>($d)?;
        parameters!(read $call $d ($($($rest)*)?));
    };
}

/// Makes a type userdata. `Name: eq` compares by value. `Name: shared` is for a type whose clones share their memory.
/// `Name: unique` is for one that cannot be cloned, and so is only passed as `&Name` or `&mut Name`.
macro_rules! object {
    ($Type:ident: unique) => { object!(@class $Type {}); };
    ($Type:ident: shared) => { object!(@class $Type { const IS_SHARED: bool = true; }); object!(@clone $Type); };
    ($Type:ident: eq) => {
        object!(@class $Type { const EQUALS: Option<fn(&Self, &Self) -> bool> = Some(|a, b| a == b); });
        object!(@clone $Type);
    };
    ($Type:ident) => { object!(@class $Type {}); object!(@clone $Type); };
    (@class $Type:ident { $($constants:tt)* }) => {
        impl Class for $Type {
            const NAME: &'static str = stringify!($Type);
            $($constants)*
        }
        impl Typed for $Type {
            const KIND: Kind = Kind::Named(stringify!($Type));
        }
        impl IntoScript for $Type {
            fn into_script(self, vm: &Vm) -> Fallible<mlua::Value> {
                Object::wrap(self, vm)
            }
        }
        impl Lent for $Type {
            type Holder = Borrowed<Self>;
        }
        impl LentMut for $Type {
            type Holder = BorrowedMut<Self>;
        }
    };
    (@clone $Type:ident) => {
        impl FromScript for $Type {
            fn from_script(value: &mlua::Value, cx: Cx) -> Fallible<Self> {
                Borrowed::<Self>::from_script(value, cx).map(|object| Self::clone(&object))
            }
        }
    };
}

/// Makes an enum the names of its variants.
macro_rules! choice {
    ($Type:ident { $($Variant:ident),* $(,)? }) => {
        impl Typed for $Type {
            const KIND: Kind = Kind::Choice(stringify!($Type), &[$(stringify!($Variant)),*]);
        }
        impl FromScript for $Type {
            fn from_script(value: &mlua::Value, _: Cx) -> Fallible<Self> {
                Ok([$(Self::$Variant),*][Call::choose(value, &[$(stringify!($Variant)),*])?])
            }
        }
        impl IntoScript for $Type {
            fn into_script(self, vm: &Vm) -> Fallible<mlua::Value> {
                format!("{self:?}").into_script(vm)
            }
        }
    };
}

/// Makes a struct a table of some of its fields. After `Name as it`, a field can be worked out: `size: f32 = it.size()`.
macro_rules! record {
    ($Type:ident { $($fields:tt)* }) => { record!($Type as it { $($fields)* }); };
    ($Type:ident as $it:ident { $($field:ident: $Field:ty $(= $value:expr)?),* $(,)? }) => {
        impl Typed for $Type {
            const KIND: Kind = Kind::Record(stringify!($Type), &[$((stringify!($field), <$Field as Typed>::KIND)),*]);
        }
        impl IntoScript for $Type {
            #[allow(unused_variables, clippy::clone_on_copy, reason = "one expansion serves every struct")]
            fn into_script(self, vm: &Vm) -> Fallible<mlua::Value> {
                let $it = self;
                let table = vm.lua.create_table()?;
                $(
                    let value: $Field = record!(@field $it $field $($value)?);
                    table.raw_set(stringify!($field), value.into_script(vm)?)?;
                )*
                Ok(mlua::Value::Table(table))
            }
        }
    };
    (@field $it:ident $field:ident) => { $it.$field.clone() };
    (@field $it:ident $field:ident $value:expr) => { $value };
}

pub(in crate::script) use {
    bind, body, choice, declarations, entries, entry, fields, heard, object, parameters, receiver, record, result_type,
};
