//! A short cut for a text that is one puzzle in exactly the plain form, as judges and programs write it.
//!
//! It goes through the bytes once, and never refuses a text: anything else is left to the general reader.

pub(crate) struct Plain<'a> {
    /// The bytes that are still to be read.
    rest: &'a [u8],
    /// The whole text is on one line, so a space stands for each line break.
    is_flat: bool,
}

impl Plain<'_> {
    /// What `read` makes of a text, if it leaves only blank lines.
    pub(super) fn whole<P>(text: &str, read: fn(&mut Plain) -> Option<P>) -> Option<P> {
        let mut plain = Plain { rest: text.as_bytes(), is_flat: !text.trim_ascii_end().contains('\n') };
        read(&mut plain).filter(|_| plain.rest.iter().all(|byte| matches!(byte, b' ' | b'\r' | b'\n')))
    }

    /// A line of `N` numbers with one space between them. None has over four digits, or a leading zero.
    pub fn numbers<const N: usize>(&mut self) -> Option<[usize; N]> {
        let mut numbers = [0; N];
        let mut found = 0;
        while found < N {
            let mut digits = 0;
            while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
                if digits == 4 || (digits == 1 && numbers[found] == 0) {
                    return None;
                }
                numbers[found] = numbers[found] * 10 + usize::from(digit - b'0');
                (self.rest, digits) = (rest, digits + 1);
            }
            found += 1;
            match self.rest {
                _ if digits == 0 => return None,
                _ if found == N => {}
                [b' ', rest @ ..] => self.rest = rest,
                _ => return None,
            }
        }
        self.end_line().then_some(numbers)
    }

    /// Fills `row` from a line of the digits 0, 1 and 2 with one space between them.
    pub fn digits<T: Copy>(&mut self, row: &mut [T], [zero, one, two]: [T; 3]) -> Option<()> {
        let (last, before) = row.split_last_mut()?;
        let (spaced, [digit, rest @ ..]) = self.rest.split_at_checked(2 * before.len())? else { return None };
        let pairs = &spaced.as_chunks::<2>().0[..before.len()];
        // No branch depends on a digit, since a map is too irregular to predict.
        let (values, mut wrong) = ([zero, one, two, zero], false);
        for at in 0..before.len() {
            let value = u16::from_le_bytes(pairs[at]) ^ u16::from_le_bytes(*b"0 ");
            before[at] = values[usize::from(value & 3)];
            wrong |= value > 2;
        }
        *last = *values[..3].get(usize::from(digit ^ b'0'))?;
        self.rest = rest;
        (!wrong && self.end_line()).then_some(())
    }

    /// Whether at least this many bytes are left.
    pub fn holds(&self, bytes: usize) -> bool {
        self.rest.len() >= bytes
    }

    fn end_line(&mut self) -> bool {
        if let [b' ', rest @ ..] = self.rest {
            self.rest = rest;
            if self.is_flat {
                return true;
            }
        }
        if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = self.rest {
            self.rest = rest;
            return true;
        }
        self.rest.is_empty()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::Plain;
    use crate::city::{Cell, City};
    use crate::engine::text::document::read_any_form;
    use crate::engine::text::{Grammar, read};
    use crate::ladder::fixtures::scattered;

    /// The short cut takes each way to end a line, and gives what the general reader does after any one damage.
    fn assert_agrees<P: Grammar + PartialEq + std::fmt::Debug>(plain: &str) {
        let [windows, spaced, flat] = ["\r\n", " \n", " "].map(|end| plain.replace('\n', end));
        for text in [plain, plain.trim_end(), &windows, &spaced, &flat] {
            assert!(Plain::whole(text, P::read_plain).is_some(), "{text:?}");
            for (at, cut, put) in itertools::iproduct!(0..=text.len(), 0..2, ["", "0", "1", "2", "3", " ", "\n", "\r"])
            {
                let damaged = [&text[..at], put, &text[text.len().min(at + cut)..]].concat();
                if Plain::whole(&damaged, P::read_plain).is_some() {
                    assert_eq!(read::<P>(&damaged), read_any_form::<P>(&damaged), "{damaged:?}");
                }
            }
        }
    }

    #[test]
    fn the_short_cut_agrees_with_the_general_reader() {
        let mut random = fastrand::Rng::with_seed(1);
        for (rows, columns) in itertools::iproduct!(1..=4, 1..=4) {
            let mut city = City::new(rows, columns).unwrap();
            for index in 1..rows * columns - 1 {
                city.set(city.spot(index), Cell::from_digit(random.u8(..3)).unwrap()).unwrap();
            }
            assert_agrees::<City>(&city.to_text());
            let ladder = scattered(3 * columns - 1, 3 * rows - 2, random.usize(..5), random.u64(..));
            assert_agrees::<crate::ladder::Ladder>(&ladder.to_text());
        }
    }
}
