//! The Fluent files of one variant, loaded when they are first needed.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::lang::Lang;

type Bundle = FluentBundle<Arc<FluentResource>>;

/// One Fluent file for each language, in the order of [`Lang::ALL`].
pub type Files = [&'static str; 2];

pub(super) const COMMON_FILES: Files = [include_str!("en.ftl"), include_str!("zh.ftl")];

/// For messages that concern no one variant.
pub(super) static COMMON: Wording = Wording::new(&[]);

fn parse(file: &str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(file.into()).expect("the tests parse every Fluent file"))
}

/// A variant's wording. Its files outrank the common ones, and later files outrank earlier ones.
pub struct Wording {
    pub(super) files: &'static [Files],
    bundles: [OnceLock<Bundle>; 2],
}

impl Wording {
    pub const fn new(files: &'static [Files]) -> Self {
        Self { files, bundles: [const { OnceLock::new() }; 2] }
    }

    pub(super) fn bundle(&self, lang: Lang) -> &Bundle {
        static PARSED_COMMON: LazyLock<[Arc<FluentResource>; 2]> = LazyLock::new(|| COMMON_FILES.map(parse));
        self.bundles[lang as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![lang.id().parse().expect("the id is a language tag")]);
            // The marks that isolate arguments would show up in JSON and in terminals.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(Arc::clone(&PARSED_COMMON[lang as usize]));
            for files in self.files {
                bundle.add_resource_overriding(parse(files[lang as usize]));
            }
            bundle
        })
    }
}

/// Each is a static, and so equals only itself.
impl PartialEq for Wording {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Wording {}

impl fmt::Debug for Wording {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Wording")
    }
}
