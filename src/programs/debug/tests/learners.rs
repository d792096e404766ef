//! Programs in the styles of published solutions, right and with one fault each. `tests/data/learners` holds them.

use std::fs;
use std::path::Path;

use super::python::{FEW_PUZZLES, Python};
use super::{kind_of, line_of};
use crate::city::City;
use crate::ladder::Ladder;
use crate::programs::debug::Diagnosed;

/// What is amiss with one file's program and its faults.
fn misses<P: Diagnosed>(python: &mut Python, file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let (source, notes) = text.split_once("#: ").unwrap();
    let (arrays, faults) = notes.split_once('\n').unwrap();
    let mut misses = Vec::new();
    let mut check = |source: &str, name: &str, expected: Option<(&str, Option<u32>)>| {
        let is_right = expected.is_none_or(|(kind, _)| ["repeated-work", "stale-state"].contains(&kind));
        let report = python.debug::<P>(source, if is_right { FEW_PUZZLES } else { usize::MAX }).report();
        let seen = report.finding.as_ref().map(|finding| (kind_of(finding), finding.line));
        let is_seen = match (&seen, expected) {
            (Some((kind, line)), Some((right_kind, right_line))) => {
                kind == right_kind && right_line.is_none_or(|right| *line == Some(right))
            }
            (seen, _) => seen.is_none() && expected.is_none() && report.judged.faults.is_empty(),
        };
        let is_drawn = arrays.split(' ').all(|array| report.arrays.iter().any(|drawn| drawn == array));
        if !is_seen || !is_drawn {
            let (file, shown) = (file.file_name().unwrap().display(), report.shown.unwrap_or_default());
            misses.push(format!(
                "{file} {name}\n  wanted {expected:?}, drew {:?}, saw {:?} on {shown:.40?}",
                report.arrays, report.finding
            ));
        }
    };
    check(source, "as it is", None);
    for fault in faults.lines() {
        let parts: Vec<String> = fault[3..].split(" | ").map(|part| part.replace("\\n", "\n")).collect();
        assert_eq!(source.matches(&parts[0]).count(), 1, "{fault}");
        let changed = source.replace(&parts[0], &parts[1]);
        let line = match parts.get(3) {
            Some(text) => (text != "*").then(|| line_of(&changed, text)),
            None => Some(line_of(source, &parts[0])),
        };
        check(&changed, fault, Some((&parts[2], line)));
    }
    misses
}

fn check_folder<P: Diagnosed>() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/learners").join(P::KIND);
    let only = std::env::var("LEARNER").unwrap_or_default();
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut python = Python::start();
    let chosen = files.filter(|file| only.split(',').any(|part| file.to_string_lossy().contains(part)));
    let misses: Vec<String> = chosen.flat_map(|file| misses::<P>(&mut python, &file)).collect();
    assert!(misses.is_empty(), "{} misses:\n{}", misses.len(), misses.join("\n"));
}

#[test]
fn ladder_programs_get_their_arrays_and_findings() {
    check_folder::<Ladder>();
}

#[test]
fn city_programs_get_their_arrays_and_findings() {
    check_folder::<City>();
}
