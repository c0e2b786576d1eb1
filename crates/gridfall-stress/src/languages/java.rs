//! `support/Compile.java` does the work, with the JDK's own parser.

use std::env::{self, consts::EXE_SUFFIX};
use std::io;
use std::path::Path;

use gridfall_harness::message;

use super::builder::{Builder, Tool, facts};
use super::built::{Built, Stack};
use crate::error::{Error, Result};
use crate::messages::MESSAGES;
use crate::run::folder::COMPILED;
use crate::run::launch::Launch;

const JAVAC: Tool = Tool {
    id: "java",
    names: &["javac"],
    test_args: &["-J-Xint", "-J-XshowSettings:properties", "-version"],
};
/// A small young generation keeps garbage from counting as the program's memory.
const OPTIONS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xms32m -Xmn16m -Dfile.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Djava.io.tmpdir=.";
/// The first JDK whose `java` runs a source file.
const RUNS_SOURCES_SINCE: u32 = 11;
/// Only the quick compiler, for a JVM that has to be fast from its first moment.
const QUICK_START: &str = "-XX:TieredStopAtLevel=1";

pub(super) fn build(builder: &mut Builder) -> Result<Built> {
    let (javac, settings) = builder.find(&JAVAC)?;
    let setting = |name| {
        let values = settings.lines().map(|line| line.trim().strip_prefix(name));
        values.flatten().next().unwrap_or_default()
    };
    // The `java` on the path may be older than `javac`, or have no compiler.
    let home = Path::new(setting("java.home = "));
    let beside = Some(home.join(format!("bin/java{EXE_SUFFIX}"))).filter(|java| java.exists());
    let java = Launch::new(beside.unwrap_or("java".into())).args(OPTIONS.split(' '));

    builder.write("gridfall_copy.java", &builder.source.text)?;
    for (index, helper) in builder.source.companions.iter().enumerate() {
        builder.write(&format!("gridfall_helper_{index}.java"), &helper.text)?;
    }
    builder.write("Compile.java", include_str!("../../support/Compile.java"))?;
    builder.write("Host.java", include_str!("../../support/Host.java"))?;
    builder.write("Redirect.java", include_str!("../../support/Redirect.java"))?;
    let mut compile = java.clone().args([QUICK_START]);
    let version = setting("java.specification.version = ").parse::<u32>();
    if version
        .as_ref()
        .is_ok_and(|&version| version >= RUNS_SOURCES_SINCE)
    {
        compile = compile.args(["Compile.java"]);
    } else {
        // An older JDK cannot run a source, and keeps its compiler apart.
        let paths = env::join_paths([home.join("../lib/tools.jar"), ".".into()]);
        let class_path = ["-cp".into(), paths.map_err(io::Error::other)?];
        builder.compile(&javac.args(&class_path).args(["Compile.java"]))?;
        compile = compile.args(class_path).args(["Compile"]);
    }
    let release = builder.site.java_release;
    let is_newer = version.is_ok_and(|version| version > release);
    let compile = compile
        .args([builder.site.main_class])
        .args(is_newer.then(|| release.to_string()));
    let found = builder.compile(&compile)?;
    refuse(builder, &found)?;
    if facts(&found, "needs").any(|what| what == "helpers") {
        builder.note_companions();
    }

    // A relative path is one that the JVM can spell, whatever the user's name.
    let jar = format!("../{COMPILED}/program.jar");
    let java = java
        .args(builder.macros().iter().map(|name| format!("-D{name}=true")))
        .args([format!("-Xmx{}m", builder.heap_mb())]);
    let mut built = Built::new(java.clone().args(["-jar", &jar]), Stack::Jvm);
    built.warm = Some(java.args([QUICK_START, "-cp", &jar, "gridfall.Host", &jar]));
    if let Some(name) = facts(&found, "starts-processes").next() {
        builder.starts_processes(name, &mut built);
    }
    Ok(built)
}

fn refuse(builder: &mut Builder, found: &str) -> Result<()> {
    let wanted = builder.site.main_class;
    let Some(class) = facts(found, "main").next() else {
        let file = builder.source.name.as_str();
        return Err(Error::Compile(message!("no-main", file)));
    };
    if class != wanted {
        builder.refuse(message!("class-name", wanted, class));
    } else if let Some(class) = facts(found, "public").find(|&class| class != wanted) {
        builder.refuse(message!("public-class", wanted, class));
    }
    for package in facts(found, "package") {
        builder.refuse(message!("package", package));
    }
    for complaint in facts(found, "too-new") {
        builder.refuse_newer(format!("Java {}", builder.site.java_release), complaint);
    }
    Ok(())
}
