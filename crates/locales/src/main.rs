//! Lists what each language in `locales/`, or each one that is named, lacks or has wrong.

use std::env;
use std::process::ExitCode;

use nimlab_locales::Locales;

fn main() -> ExitCode {
    let mistakes = report().unwrap_or_else(|error| error);
    eprint!("{mistakes}");
    if mistakes.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints what is missing, and gives the mistakes.
fn report() -> Result<String, String> {
    let (locales, named) = (Locales::open("locales")?, env::args().skip(1).collect::<Vec<_>>());
    let mut mistakes = String::new();
    for code in if named.is_empty() { locales.codes()? } else { named } {
        match locales.check(&code).map(|language| language.missing) {
            Ok(missing) if missing.is_empty() => println!("{code}: complete"),
            Ok(missing) => println!("{}{code}: {} missing, shown in English", missing.concat(), missing.len()),
            Err(lines) => mistakes += &lines,
        }
    }
    Ok(mistakes)
}
