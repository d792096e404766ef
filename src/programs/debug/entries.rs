//! Arrays that are not what their program takes them for: rows that are one list, and entries that hold nothing yet.

use itertools::Itertools;

use super::recording::{Action, Owner, Recording, Value};
use super::source::{Source, is_in_name, is_loop, words};
use super::{Change, Finding, Seen, Touch};

/// Rows that are shared show it among their first few.
const REACH: usize = 32;
/// An array is first read early, if it is read before it is set.
const STEPS_TO_READ: u32 = 20_000;

/// An entry that a line names, such as `dp[i - 1][j]`.
struct Mention<'a> {
    array: &'a str,
    indices: Vec<&'a str>,
    /// It is read and then stored to, as by `+=`.
    is_updated: bool,
}

/// The entries that a line is sure to read, unless it hands them on by reference.
fn mentions(line: &str) -> Vec<Mention<'_>> {
    let sure = ["&&", "||", "?", ";"].iter().fold(line, |text, mark| text.split(mark).next().unwrap_or(text));
    let takes_no_value = sure.contains(['&', '"']) || sure.contains(">>") || sure.contains("sizeof");
    let mention = |(at, _): (usize, &str)| {
        let array = sure[..at].rsplit(|letter| !is_in_name(letter)).next().filter(|name| !name.is_empty())?;
        let (before, mut rest, mut indices) = (&sure[..at - array.len()], &sure[at..], Vec::new());
        while let Some((index, after)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            indices.push(index);
            rest = after.trim_start();
        }
        let is_set = rest.starts_with('=') && !rest.starts_with("==");
        let is_declared = before.trim_end().ends_with(|letter| is_in_name(letter) || letter == ',')
            && words(before).next_back() != Some("return");
        let is_guarded = (before.contains(')') && (is_loop(before) || words(before).contains(&"if")))
            || words(before).contains(&"else");
        let is_field = before.ends_with(['.', '>']) || rest.starts_with('.');
        let is_updated = ["+=", "-=", "%=", "|=", "++"].iter().any(|mark| rest.starts_with(mark));
        (!(is_set || is_declared || is_guarded || is_field)).then_some(Mention { array, indices, is_updated })
    };
    sure.match_indices('[').filter(|_| !takes_no_value).filter_map(mention).collect()
}

impl Recording {
    fn follow(&self, root: Value, path: &[i32], at: u32) -> Value {
        path.iter().fold(root, |value, &index| self.part(value, Value::Int(index), at))
    }

    /// The first store that shows at two places of one array.
    pub(super) fn shared_rows(&self) -> Option<Finding> {
        let (variables, mut last, mut found) = (self.arrays(), None::<Touch>, None);
        self.watch(&variables, REACH, &mut |touch| {
            let earlier = last.replace(touch);
            found = earlier.and_then(|earlier| self.sharing(earlier, touch, &variables[touch.variable].name));
            found.is_none()
        });
        found
    }

    fn sharing(&self, earlier: Touch, Touch { step, root, change, .. }: Touch, array: &str) -> Option<Finding> {
        let (Change::Stored { path: one, .. }, Change::Stored { path: other, value }) = (earlier.change, change) else {
            return None;
        };
        let is_echo = (earlier.step, earlier.root, one.len(), one.last()) == (step, root, other.len(), other.last());
        if !is_echo || self.follow(root, &other, step.checked_sub(1)?) == value {
            return None;
        }
        let paths = (1..one.len()).map(|length| [&one[..length], &other[..length]]).find(|[one, other]| {
            let list = self.follow(root, one, step);
            one != other && matches!(list, Value::Object(_)) && list == self.follow(root, other, step)
        })?;
        let put_at = |path: &&[i32]| {
            let (&key, above) = path.split_last()?;
            let Value::Object(holder) = self.follow(root, above, step) else { return None };
            Some(self.last_write(Owner::of_object(holder), Value::Int(key), step)?.step)
        };
        let shared_at = self.cause(paths.iter().filter_map(put_at).max()?);
        let name = |path| Some(format!("{array}{}", self.subscripts(root, path, step)?));
        let seen = Seen::SharedRows { one: name(paths[0])?, other: name(paths[1])?, store_line: self.step(step).line };
        Some(seen.at(self, shared_at, None))
    }

    /// What a name stands for as a step starts.
    fn named(&self, name: &str, at: u32) -> Option<Value> {
        let (name, before) = (self.word(name)?, at.checked_sub(1)?);
        [self.step(at).call, 0].iter().map(|&call| self.variable(call, name, before)).find(|&own| own != Value::Gone)
    }

    /// An index that is a sum of numbers and variables.
    fn index(&self, text: &str, at: u32) -> Option<i32> {
        let term = |text: &str| text.trim().parse().ok().or_else(|| self.named(text.trim(), at)?.int());
        let difference = |text: &str| text.split('-').map(term).reduce(|rest, next| rest?.checked_sub(next?))?;
        text.split('+').map(difference).reduce(|sum, next| sum?.checked_add(next?))?
    }

    /// The first read of an entry that nothing has been stored in.
    pub(super) fn uninitialised(&self, source: Source) -> Option<Finding> {
        let by_line = source.lines().map(|(_, line)| mentions(line)).collect_vec();
        let reads = |at: u32, mention: &Mention| {
            let (root, step) = (self.named(mention.array, at)?, self.step(at));

            let path: Vec<i32> = mention.indices.iter().map(|index| self.index(index, at)).collect::<Option<_>>()?;
            let is_unset = |at| self.follow(root, &path, at) == Value::Unset;
            let is_next = |&next: &u32| self.step(next).call == step.call && self.step(next).line != step.line;
            let end = || (at..=self.call(step.call).last).find(is_next).map_or(at, |next| next - 1);
            // A line that sets an entry by reference has not read it.
            (is_unset(at - 1) && (mention.is_updated || is_unset(end()))).then(|| {
                let entry = format!("{}[{}]", mention.array, path.iter().join("]["));
                let array = mention.array.into();
                Seen::Uninitialised { entry, array }.at(self, at, None)
            })
        };
        let steps = (1..=self.last().min(STEPS_TO_READ)).filter(|&at| self.step(at).action == Action::Line);
        steps.into_iter().find_map(|at| {
            by_line.get((self.step(at).line as usize).checked_sub(1)?)?.iter().find_map(|mention| reads(at, mention))
        })
    }
}
