//! The two puzzles by brute force, sharing nothing with the engine.

use itertools::{Itertools, iproduct};

use crate::engine::spot::Spot;

fn numbers(text: &str) -> Vec<Vec<usize>> {
    text.lines().map(|line| line.split(' ').map(|number| number.parse().unwrap()).collect()).collect()
}

/// Every way to take one, two or three.
pub fn few_of(spots: &[Spot]) -> impl Iterator<Item = Vec<Spot>> {
    (1..=3).flat_map(|count| spots.iter().copied().combinations(count))
}

fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |count| {
        state = state * 48271 % 2_147_483_647;
        state as usize % count
    }
}

#[derive(Debug)]
pub struct Sketch {
    pub lines: usize,
    pub rows: usize,
    pub rungs: Vec<Spot>,
}

impl Sketch {
    pub fn read(text: &str) -> Self {
        let all = numbers(text);
        let rungs = all[1..].iter().map(|rung| Spot::new(rung[0], rung[1])).collect();
        Self { lines: all[0][0], rows: all[0][2], rungs }
    }

    pub fn samples(count: usize) -> impl Iterator<Item = Self> {
        let mut roll = dice(7);
        (0..count).map(move |_| {
            let mut ladder = Self { lines: 3 + roll(2), rows: 3 + roll(2), rungs: Vec::new() };
            for slot in ladder.slots() {
                if roll(4) == 0 && ladder.allows(&[slot]) {
                    ladder.rungs.push(slot);
                }
            }
            ladder
        })
    }

    pub fn text(&self) -> String {
        let rungs = self.rungs.iter().map(|rung| format!("{} {}\n", rung.row, rung.column)).join("");
        format!("{} {} {}\n{rungs}", self.lines, self.rungs.len(), self.rows)
    }

    pub fn slots(&self) -> Vec<Spot> {
        iproduct!(1..=self.rows, 1..self.lines).map(|(row, gap)| Spot::new(row, gap)).collect()
    }

    pub fn allows(&self, added: &[Spot]) -> bool {
        let mut pairs = self.rungs.iter().chain(added).combinations(2);
        pairs.all(|pair| pair[0].row != pair[1].row || pair[0].column.abs_diff(pair[1].column) > 1)
    }

    /// The line of a token once it has passed `rows` rows.
    pub fn line_after(&self, added: &[Spot], token: usize, rows: usize) -> usize {
        let has = |row, gap| self.rungs.iter().chain(added).contains(&Spot::new(row, gap));
        (1..=rows).fold(token, |line, row| line + usize::from(has(row, line)) - usize::from(has(row, line - 1)))
    }

    pub fn is_repaired_by(&self, added: &[Spot]) -> bool {
        (1..=self.lines).all(|token| self.line_after(added, token, self.rows) == token) && self.allows(added)
    }

    pub fn fewest_of(&self, slots: &[Spot], budget: usize) -> i64 {
        let repairs =
            |&count: &usize| slots.iter().copied().combinations(count).any(|added| self.is_repaired_by(&added));
        (0..=budget).find(repairs).map_or(-1, |count| count as i64)
    }

    pub fn answer(&self) -> i64 {
        self.fewest_of(&self.slots(), 3)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map(pub Vec<Vec<usize>>);

/// For each cell in reading order, the routes that go down and those that go right.
pub struct Driven {
    pub arriving: Vec<Vec<u32>>,
    pub leaving: Vec<Vec<u32>>,
}

impl Map {
    pub fn read(text: &str) -> Self {
        Self(numbers(text).split_off(1))
    }

    pub fn samples(count: usize) -> impl Iterator<Item = Self> {
        let mut roll = dice(11);
        (0..count).map(move |_| {
            let (rows, columns) = (2 + roll(3), 3 + roll(2));
            let mut cell =
                |sum| if sum == 0 || sum == rows + columns - 2 { 0 } else { [0, 0, 0, 0, 0, 1, 2, 2][roll(8)] };
            Self((0..rows).map(|row| (0..columns).map(|column| cell(row + column)).collect()).collect())
        })
    }

    pub fn text(&self) -> String {
        let rows = self.0.iter().map(|row| row.iter().join(" ")).join("\n");
        format!("{} {}\n{rows}\n", self.0.len(), self.0[0].len())
    }

    pub fn at(&self, spot: Spot) -> Option<usize> {
        self.0.get(spot.row)?.get(spot.column).copied()
    }

    /// The cells of these kinds, but for the start and the goal.
    pub fn inner(&self, kinds: &[usize]) -> Vec<Spot> {
        let all =
            iproduct!(0..self.0.len(), 0..self.0[0].len()).map(|(row, column)| Spot::new(row, column)).collect_vec();
        all[1..all.len() - 1].iter().copied().filter(|spot| kinds.contains(&self.0[spot.row][spot.column])).collect()
    }

    pub fn routes(&self, walls: &[Spot]) -> u64 {
        let mut map = self.clone();
        for wall in walls {
            map.0[wall.row][wall.column] = 1;
        }
        map.drive().arriving.last().unwrap().iter().sum::<u32>().into()
    }

    /// Drives every route.
    pub fn drive(&self) -> Driven {
        let none = vec![vec![0, 0]; self.0.concat().len()];
        let mut driven = Driven { arriving: none.clone(), leaving: none };
        let mut cars = vec![(Spot::new(0, 0), 0)];
        while let Some((spot, way)) = cars.pop() {
            let Some(cell @ (0 | 2)) = self.at(spot) else { continue };
            let index = spot.row * self.0[0].len() + spot.column;
            driven.arriving[index][way] += 1;
            for next in (0..2).filter(|&next| cell == 0 || next == way) {
                driven.leaving[index][next] += 1;
                cars.push((Spot::new(spot.row + 1 - next, spot.column + next), next));
            }
        }
        driven
    }
}
