use std::ffi::OsString;
use std::fs;

use gridfall_harness::Judge;
use regex::Captures;

use super::source::Source;
use super::tools::{Tool, compile_error};
use super::{Program, Workshop};
use crate::error::{Error, Result};
use crate::platform::{CLASS_PATH_SEPARATOR, STACK};
use crate::run::Launch;

const JAVAC: Tool = Tool {
    what: "Java compiler",
    names: &["javac"],
    greeting: &["-J-Xint", "-version"],
    install: [
        "`sudo apt install default-jdk`, or your distribution's equivalent",
        "`brew install --cask temurin`",
        "a JDK from https://adoptium.net",
    ],
};
const JAVAC_OPTIONS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
    -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -cp . -d .";
/// A small young generation keeps garbage from counting as the program's memory.
const JAVA_OPTIONS: &str =
    "-XX:+UseSerialGC -XX:-UsePerfData -Xms32m -Xmn16m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true";
const HOST: &str = include_str!("../../support/Host.java");
const HOST_FILE: &str = "gridfall/Host.java";

pub(super) fn build(workshop: &Workshop, source: &mut Source) -> Result<Program> {
    let (javac, _) = workshop.find(&JAVAC)?;
    spell_in_ascii(source);
    let classes = classes(source);
    // The compiler insists that a file be named after its public class.
    if let Some(public) = classes
        .iter()
        .find(|it| it.public && !it.name.contains('$'))
    {
        source.copy_name = format!("{}.java", public.name);
    }
    fs::create_dir_all(workshop.folder.join("gridfall"))?;
    fs::write(workshop.folder.join(HOST_FILE), HOST)?;
    let javac = javac.args(JAVAC_OPTIONS.split(' '));
    if let Some(complaints) =
        workshop.compile(&javac.args([&source.copy_name, HOST_FILE]), source)?
    {
        return Err(compile_error(source, &complaints));
    }

    let main = main_class(source, &classes, workshop.judge)?;
    let folder = OsString::from(workshop.folder.join(""));
    // The folder of the run is there for programs that read their input as a resource.
    let class_path = [folder.clone(), ".".into()].join(CLASS_PATH_SEPARATOR.as_ref());
    let java = Launch::new("java")
        .args(JAVA_OPTIONS.split(' '))
        .args([
            format!("-Xss{STACK}"),
            format!("-Xmx{}m", workshop.memory_mb + 32),
        ])
        .args(["-cp".into(), class_path]);
    let host = java
        .clone()
        .args(["-XX:TieredStopAtLevel=1", "gridfall.Host"]);
    // Asked for no run, the host ends at once. A `java` older than `javac` fails here.
    if let Some(complaints) = workshop.complaints(&host)? {
        return Err(Error::Unrunnable(format!(
            "`java` cannot run what `javac` built:\n{}",
            complaints.trim()
        )));
    }
    Ok(Program {
        warm: Some(host.args([folder, main.clone().into()])),
        ..Program::new(java.args([main]))
    })
}

#[derive(Debug)]
struct Class {
    /// As the JVM knows it: `Outer$Inner`.
    name: String,
    public: bool,
    body: std::ops::Range<usize>,
}

fn classes(source: &Source) -> Vec<Class> {
    let declaration =
        regex!(r"(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\w$]+)[^{};=]*\{");
    let mut classes: Vec<Class> = Vec::new();
    for found in declaration.captures_iter(&source.code) {
        let open = found.get_match().end() - 1;
        let outer = classes.iter().rfind(|outer| outer.body.contains(&open));
        classes.push(Class {
            name: outer.map_or(String::new(), |outer| format!("{}$", outer.name)) + &found[2],
            public: found.get(1).is_some(),
            body: open..source.closing(open),
        });
    }
    classes
}

/// The full name of the class to start, with notes on what the judge would not accept.
fn main_class(source: &mut Source, classes: &[Class], judge: Judge) -> Result<String> {
    let wanted = match judge {
        Judge::Mineral | Judge::Mineral2 => "Main",
        Judge::Bricks => "Solution",
    };
    let main = regex!(r"\bvoid\s+main\s*\(")
        .find_iter(&source.code)
        .filter_map(|main| classes.iter().rfind(|it| it.body.contains(&main.start())))
        .min_by_key(|class| (class.name != wanted, !class.public))
        .map(|class| &class.name)
        .ok_or_else(|| Error::Unrunnable(format!("{} has no main method", source.copy_name)))?;
    if main != wanted {
        source.note(format!(
            "The judge runs a class named {wanted}, and would reject this source: its main is \
             in class `{main}`."
        ));
    }
    let package = regex!(r"\bpackage\s+([^;]+);").captures(&source.code);
    let Some(package) = package.map(|found| found[1].replace(char::is_whitespace, "")) else {
        return Ok(main.clone());
    };
    source.note(format!(
        "The judge would reject the line `package {package};`. Remove it before you submit."
    ));
    Ok(format!("{package}.{main}"))
}

/// Class names become file names, which a JVM can only make in the system's own encoding.
fn spell_in_ascii(source: &mut Source) {
    let letters = regex!(r"[\w&&[\x80-\uFFFF]]").find_iter(&source.code);
    let spell = |letter: char| format!("_U{:04X}", u32::from(letter));
    let edits = letters.map(|it| (it.range(), it.as_str().chars().map(spell).collect()));
    source.edit(edits.collect());
}

/// Undoes [`spell_in_ascii`] in a message.
pub(super) fn restore_letters(message: &str) -> String {
    let restore = |found: &Captures| {
        let letter = u32::from_str_radix(&found[1], 16)
            .ok()
            .and_then(char::from_u32);
        letter.map_or_else(|| found[0].to_owned(), String::from)
    };
    (regex!("_U([0-9A-F]{4})").replace_all(message, restore)).into_owned()
}
