/// Declares a group of messages, with their English wording as the static `$english`.
///
/// `title = "…"` becomes `fn title(&self) -> &'static str`, and `took(count) = "…"` becomes
/// `fn took(&self, count: impl Display) -> String`.
macro_rules! messages {
    ($english:ident: $group:ident { $($name:ident $(($($argument:ident),+))? = $wording:expr,)* }) => {
        pub struct $group {
            #[allow(dead_code, reason = "a group without placeholders never asks for a plural")]
            pub(super) locale: &'static super::Locale,
            $(pub(super) $name: &'static str,)*
        }

        impl $group {
            $(messages!(@method $name $($($argument)+)?);)*

            /// For each message, its name and its arguments.
            pub(super) const SIGNATURES: &[(&str, &[&str])] =
                &[$((stringify!($name), &[$($(stringify!($argument)),+)?]),)*];

            pub(super) const fn wordings(&self) -> [&'static str; Self::SIGNATURES.len()] {
                [$(self.$name,)*]
            }
        }

        wordings!($english: $group, super::en::LOCALE, { $($name = $wording,)* });
    };
    (@method $name:ident) => {
        pub fn $name(&self) -> &'static str {
            self.$name
        }
    };
    (@method $name:ident $($argument:ident)+) => {
        pub fn $name(&self, $($argument: impl std::fmt::Display),+) -> String {
            super::template::fill(self.locale, self.$name, &[$((stringify!($argument), &$argument)),+])
        }
    };
}

/// Words a group of messages in one language. It does not compile if a message is missing, or if a
/// placeholder names no argument of its message.
macro_rules! wordings {
    ($static:ident: $group:ident, $locale:expr, { $($name:ident = $wording:expr,)* }) => {
        pub static $static: $group = {
            let group = $group { locale: &$locale, $($name: $wording,)* };
            super::template::check(&group.wordings(), $group::SIGNATURES);
            group
        };
    };
}
