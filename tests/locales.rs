//! The build refuses a Fluent file that does not fit the English one.

#[path = "../build/catalogue.rs"]
#[expect(dead_code, reason = "only the check is tested here")]
mod catalogue;

use catalogue::Catalogue;

const ENGLISH: &str = "stop = Stop\n# $games (count), $name (text)\nplayed = { $name } played { $games }\n";

fn check(source: &str) -> Result<(), String> {
    Catalogue::declared_by("example", ENGLISH)?.check(source)
}

#[test]
fn a_translation_may_choose_plurals_and_leave_a_variable_out() {
    assert_eq!(check("stop = Halt\nplayed = { $games ->\n [0] Nie\n [few] Selten\n *[other] Oft\n }"), Ok(()));
}

#[test]
fn each_kind_of_mistake_is_named() {
    for (source, problem) in [
        ("played = Gespielt", "stop is missing"),
        ("stop = Halt\nstop = Stopp\nplayed = Gespielt", "stop is there twice"),
        ("stop = Halt\nplayed = Gespielt\nstart = Los", "start is no message of the English file"),
        ("stop = Halt\nplayed = { $games ->\n *[other] { $spiele }\n }", "played has no variable $spiele"),
        ("stop = Halt\nplayed = { games }", "neither a $variable"),
        ("stop = Halt\nplayed = { $name ->\n *[other] Oft\n }", "no number"),
        ("stop = Halt\nplayed = { $games ->\n [eins] Einmal\n *[other] Oft\n }", "[eins]"),
        ("stop = Halt\nplayed = { $games", "line 2"),
    ] {
        assert!(check(source).is_err_and(|error| error.contains(problem)), "{source}: {:?}", check(source));
    }
}

#[test]
fn a_variable_of_an_unknown_kind_is_refused() {
    assert!(Catalogue::declared_by("example", "# $games (many)\nplayed = { $games }").is_err());
}
