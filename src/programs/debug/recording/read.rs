//! Reads a recording. It comes from a program that may be anyone's, so every number is checked and every table bounded.

use std::borrow::Cow;

use super::{Action, Alarm, Block, Call, Kind, LENGTH, Owner, Recording, Step, Value, Word, Write};

const HEADING: &str = "stepladder-recording 1";
const MOST_BYTES: usize = 64 << 20;
const MOST_STEPS: usize = 2_000_000;
const MOST_WRITES: usize = 3_000_000;
/// Of each: calls, blocks, sizes, texts and tuples.
const MOST_THINGS: usize = 1_000_000;
const MOST_ALARMS: usize = 1000;
const MOST_NESTING: usize = 16;
const MOST_ITEMS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The recording is damaged at its line {0}.")]
pub(crate) struct Damaged(pub usize);

type Words<'a> = std::str::Split<'a, char>;

impl Recording {
    /// What passes a limit is cut off, as if its recorder had stopped there.
    pub fn read(bytes: &[u8]) -> Result<Self, Damaged> {
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]);
        let is_too_long = bytes.len() > MOST_BYTES;
        let text = if is_too_long { &text[..text.rfind('\n').unwrap_or(0)] } else { &text };
        let mut records = text.lines();
        if records.next() != Some(HEADING) {
            return Err(Damaged(1));
        }
        let mut reader = Reader::new(text);
        for (record, number) in records.zip(2..) {
            reader.recording.is_cut |= reader.is_full();
            if reader.recording.is_cut {
                break;
            }
            reader.record(&mut record.split(' ')).ok_or(Damaged(number))?;
        }
        reader.recording.is_cut |= is_too_long;
        Ok(reader.finish())
    }
}

struct Reader {
    recording: Recording,
    /// The running calls from call 0 on, each with its line.
    stack: Vec<(u32, u32)>,
    next_object: u32,
    is_declared: Vec<bool>,
}

fn unescaped(word: &str) -> Cow<'_, str> {
    if !word.contains('\\') {
        return word.into();
    }
    let plain = |piece: &str| piece.replace("\\s", " ").replace("\\n", "\n").replace("\\r", "\r");
    word.split("\\\\").map(plain).collect::<Vec<_>>().join("\\").into()
}

fn number(words: &mut Words) -> Option<u32> {
    words.next()?.parse().ok().filter(|&number| number < Owner::CALLS)
}

fn text<'a>(words: &mut Words<'a>) -> Option<Cow<'a, str>> {
    words.next()?.strip_prefix('"').map(unescaped)
}

impl Reader {
    fn new(text: &str) -> Self {
        // A table that doubled as it grew would leave as much again behind it, since wasm memory never shrinks.
        let count = |letters: &[char]| text.lines().filter(|record| record.starts_with(letters)).count();
        let mut recording = Recording {
            steps: Vec::with_capacity(count(&['L', 'C', 'R', 'X']).min(MOST_STEPS) * 5 / 4),
            writes: Vec::with_capacity(count(&['V', 'U', 'G', 'S', 'A', 'Z']).min(MOST_WRITES)),
            ..Recording::default()
        };
        let function = Word(recording.words.add(""));
        recording.calls.push(Call { function, ..Call::default() });
        Self { recording, stack: vec![(0, 1)], next_object: 0, is_declared: Vec::new() }
    }

    fn is_full(&self) -> bool {
        let Recording { steps, writes, calls, blocks, sizes, words, tuples, .. } = &self.recording;
        let things = [calls.len(), blocks.len(), sizes.len(), words.len(), tuples.len()];
        steps.len() >= MOST_STEPS || writes.len() >= MOST_WRITES || things.iter().any(|&count| count >= MOST_THINGS)
    }

    fn record(&mut self, words: &mut Words) -> Option<()> {
        match words.next()? {
            "L" => self.step(Action::Line, Some(number(words)?)),
            "C" => self.call(number(words)?, words)?,
            "R" if self.stack.len() > 1 => {
                let returned = if words.clone().next().is_some() { self.value(words, 0)? } else { Value::Gone };
                self.step(Action::Return, None);
                self.end_call(returned);
            }
            "X" => {
                let (name, message) = (unescaped(words.next()?).into(), text(words).unwrap_or_default().into());
                self.step(Action::Exception, None);
                self.alarm(Alarm::Exception { name, message });
            }
            "V" => drop(self.assign(self.stack.len() - 1, words)?),
            "U" => drop(self.assign(number(words)? as usize, words)?),
            "G" => {
                let line = number(words)?;
                let name = self.assign(0, words)?;
                self.declare(name, line);
            }
            "N" => self.block(words)?,
            "S" => {
                let (object, key) = (Owner(number(words)?), self.value(words, 0)?);
                let value = self.value(words, 0)?;
                self.write(object, key, value);
            }
            "A" => {
                let (list, first) = (Owner(number(words)?), number(words)?);
                for index in first as i32..i32::MAX {
                    if words.clone().next().is_none() || self.is_full() {
                        break;
                    }
                    let value = self.value(words, 0)?;
                    self.write(list, Value::Int(index), value);
                }
            }
            "Z" => self.write(Owner(number(words)?), LENGTH, Value::Int(number(words)? as i32)),
            "O" => self.print(&text(words)?),
            "W" => self.warn(words)?,
            "I" => self.recording.entries.push(self.recording.steps.len() as u32),
            "!" => self.recording.is_cut = true,
            "" => {}
            _ => return None,
        }
        Some(())
    }

    fn step(&mut self, action: Action, new_line: Option<u32>) {
        if let Some((call, line)) = self.stack.last_mut() {
            *line = new_line.unwrap_or(*line);
            self.recording.steps.push(Step { line: *line, call: *call, action });
        }
    }

    /// The step to which a change belongs.
    fn now(&mut self) -> u32 {
        if self.recording.steps.last().is_some_and(|step| step.action == Action::Return) {
            self.step(Action::Resume, None);
        }
        self.recording.steps.len().saturating_sub(1) as u32
    }

    fn call(&mut self, line: u32, words: &mut Words) -> Option<()> {
        let (function, &(parent, from_line)) = (self.word(words.next()?), self.stack.last()?);
        let first = self.recording.steps.len() as u32;
        let caller = &mut self.recording.calls[parent as usize];
        let is_recursive = parent > 0 && caller.function == function;
        caller.is_recursive |= is_recursive;
        self.stack.push((self.recording.calls.len() as u32, line));
        self.recording.calls.push(Call { function, parent, from_line, first, is_recursive, ..Call::default() });
        self.step(Action::Call, None);
        Some(())
    }

    fn end_call(&mut self, returned: Value) {
        let (last, after) = (self.recording.last(), self.recording.calls.len() as u32);
        if let Some((call, _)) = self.stack.pop() {
            let call = &mut self.recording.calls[call as usize];
            *call = Call { last, after, returned, ..*call };
        }
    }

    fn assign(&mut self, depth: usize, words: &mut Words) -> Option<Word> {
        let (call, name) = (self.stack.get(depth)?.0, self.word(words.next()?));
        let value = self.value(words, 0)?;
        self.write(Owner::of_call(call), Value::Text(name), value);
        Some(name)
    }

    fn declare(&mut self, name: Word, line: u32) {
        self.is_declared.resize(self.recording.words.len(), false);
        if !std::mem::replace(&mut self.is_declared[name.0 as usize], true) {
            let current = self.stack.last().map_or(1, |&(_, line)| line);
            self.recording.declarations.push((name, if line > 0 { line } else { current }));
        }
    }

    fn write(&mut self, owner: Owner, key: Value, value: Value) {
        let step = self.now();
        self.recording.writes.push(Write { owner, step, key, value });
    }

    fn block(&mut self, words: &mut Words) -> Option<()> {
        let first = number(words).filter(|&first| first >= self.next_object)?;
        let kinds = [("list", Kind::List), ("set", Kind::Set), ("map", Kind::Map), ("record", Kind::Record)];
        let name = words.next()?;
        let (_, kind) = kinds.into_iter().find(|&(known, _)| known == name)?;
        let start = self.recording.sizes.len() as u32;
        let (mut end, mut fill) = (first + 1, Value::Unset);
        if kind == Kind::List {
            let sizes: Vec<u32> =
                words.next()?.splitn(MOST_NESTING, ',').map(|size| size.parse().ok()).collect::<Option<_>>()?;
            let mut lists = 1u32;
            for &size in &sizes[..sizes.len() - 1] {
                lists = lists.checked_mul(size)?;
                end = end.checked_add(lists).filter(|&end| end <= Owner::CALLS)?;
            }
            self.recording.sizes.extend(sizes);
            fill = self.value(words, 0)?;
        }
        // A returned object is made just before its `R`, so making one is no reason for a step.
        let step = self.recording.steps.len().saturating_sub(1) as u32;
        self.recording.blocks.push(Block { first, kind, sizes: start..self.recording.sizes.len() as u32, fill, step });
        self.next_object = end;
        Some(())
    }

    fn print(&mut self, text: &str) {
        let step = self.now();
        let Recording { output, prints, .. } = &mut self.recording;
        output.push_str(text);
        prints.pop_if(|(last, _)| *last == step);
        prints.push((step, output.len() as u32));
    }

    fn warn(&mut self, words: &mut Words) -> Option<()> {
        let kind = words.next()?;
        let mut known =
            || words.next().filter(|&word| word != "_").map(|word| unescaped(word).chars().take(40).collect());
        let alarm = match kind {
            "bounds" => Alarm::Bounds { index: known(), length: known(), array: known() },
            "overflow" => {
                let parts: Option<Vec<String>> = (0..3).map(|_| known()).collect();
                Alarm::Overflow { expression: parts.map(|parts| parts.join(" ")) }
            }
            _ => return None,
        };
        self.alarm(alarm);
        Some(())
    }

    fn alarm(&mut self, alarm: Alarm) {
        let step = self.now();
        // The last one is kept too, since it may be the one that ends the run.
        self.recording.alarms.truncate(MOST_ALARMS);
        self.recording.alarms.push((step, alarm));
    }

    fn word(&mut self, word: &str) -> Word {
        Word(self.recording.words.add(&unescaped(word)))
    }

    fn value(&mut self, words: &mut Words, depth: usize) -> Option<Value> {
        let word = words.next()?;
        Some(match word.split_at_checked(1)? {
            ("t", "") => Value::Bool(true),
            ("f", "") => Value::Bool(false),
            ("n", "") => Value::Null,
            ("?", "") => Value::Unset,
            ("_", "") => Value::Gone,
            ("\"", text) => Value::Text(self.word(text)),
            ("~", text) => Value::Other(self.word(text)),
            ("#", id) => Value::Object(id.parse().ok().filter(|&id| id < self.next_object)?),
            ("(", count) if depth < MOST_NESTING && !self.is_full() => {
                let count = count.parse().ok().filter(|&count| count <= MOST_ITEMS)?;
                let items: Vec<Value> = (0..count).map(|_| self.value(words, depth + 1)).collect::<Option<_>>()?;
                Value::Tuple(self.recording.tuples.add(&items))
            }
            _ => {
                let digits = word.strip_prefix('-').unwrap_or(word);
                (!digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())).then_some(())?;
                word.parse().map_or_else(|_| Value::Big(self.word(word)), Value::Int)
            }
        })
    }

    fn finish(mut self) -> Recording {
        if self.recording.steps.is_empty() {
            self.step(Action::Line, None);
        }
        while !self.stack.is_empty() {
            self.end_call(Value::Gone);
        }
        let Recording { writes, index, entries, steps, .. } = &mut self.recording;
        entries.retain(|&entry| (entry as usize) < steps.len());
        *index = (0..writes.len() as u32).collect();
        index.sort_unstable_by_key(|&nth| (writes[nth as usize].owner, writes[nth as usize].key, nth));
        self.recording
    }
}
