//! Prints the npm package's TypeScript types or, given `words`, a script with the columns' names.

use std::collections::BTreeMap;

use runvitals_formats::projection::Projection;
use runvitals_status::session::{Row, Tone};
use runvitals_view::column::Column;
use runvitals_view::marks::Headline;
use ts_rs::{Config, TS, TypeVisitor};

/// Each named type that can be reached from those visited.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "words") {
        println!("export const COLUMNS = {:?};", Vec::from_iter(Column::ALL.iter().map(|it| it.id())));
        return;
    }
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Projection>();
    all.visit::<Headline>();
    all.visit::<Tone>();
    all.visit::<Row>();
    all.by_name.values().for_each(|declaration| println!("{declaration}"));
}
