//! The colours of a board. Each means one thing, and the page's legend and style sheet use the same values.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color(pub [u8; 4]);

const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color([red, green, blue, u8::MAX])
}

impl Color {
    pub fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * opacity) as u8])
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|at| {
            (f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share + 0.5) as u8
        }))
    }

    pub fn opacity(self) -> f64 {
        f64::from(self.0[3]) / 255.0
    }
}

/// `#rrggbb`, with no opacity.
impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub paper: Color,
    pub ink: Color,
    pub muted: Color,
    pub faint: Color,
    /// What the step is about.
    pub current: Color,
    pub tried: Color,
    pub right_answer: Color,
    pub wrong: Color,
    /// By direction: down, then right.
    pub directions: [Color; 2],
    pub wall: Color,
    pub no_turn: Color,
    /// From one route to the most.
    pub heat: [Color; 2],
    tokens: [Color; 10],
}

impl Theme {
    pub const LIGHT: Self = Self {
        paper: rgb(0xff_fefb),
        ink: rgb(0x1f_2430),
        muted: rgb(0x5d_6472),
        faint: rgb(0xd6_d3cb),
        current: rgb(0x1d_4ed8),
        tried: rgb(0xb3_4800),
        right_answer: rgb(0x14_7a3a),
        wrong: rgb(0xc6_2828),
        directions: [rgb(0x5b_21b6), rgb(0x0b_5d57)],
        wall: rgb(0x3a_4150),
        no_turn: rgb(0x9a_5b00),
        heat: [rgb(0xe9_f1fd), rgb(0x4f_8ae6)],
        tokens: [
            rgb(0x25_63eb),
            rgb(0xbe_185d),
            rgb(0x0f_766e),
            rgb(0x7c_3aed),
            rgb(0x92_6a0a),
            rgb(0x0e_7490),
            rgb(0xa2_1caf),
            rgb(0x4d_7c0f),
            rgb(0x47_5569),
            rgb(0x8a_4b2d),
        ],
    };

    pub const DARK: Self = Self {
        paper: rgb(0x16_1a22),
        ink: rgb(0xe9_ebf0),
        muted: rgb(0xa3_abba),
        faint: rgb(0x3a_4150),
        current: rgb(0x8a_b4ff),
        tried: rgb(0xff_a552),
        right_answer: rgb(0x5f_d68a),
        wrong: rgb(0xff_8080),
        directions: [rgb(0xd4_c2ff), rgb(0x8c_f0e0)],
        wall: rgb(0xae_b5c2),
        no_turn: rgb(0xf2_c14e),
        heat: [rgb(0x1c_2841), rgb(0x3b_74dd)],
        tokens: [
            rgb(0x6e_a8fe),
            rgb(0xf4_72b6),
            rgb(0x2d_d4bf),
            rgb(0xb1_97fc),
            rgb(0xe8_c547),
            rgb(0x4c_c9f0),
            rgb(0xe8_79f9),
            rgb(0xa3_d65c),
            rgb(0xaa_b6c8),
            rgb(0xd9_a07e),
        ],
    };

    /// Colours come round again after ten tokens; the numbers on the tokens do not.
    pub fn token(&self, token: usize) -> Color {
        self.tokens[(token - 1) % self.tokens.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::Theme;

    #[test]
    fn the_style_sheet_has_the_boards_colours() {
        let (light, dark) = include_str!("../../../www/ui/theme.css").split_once("color-scheme: dark").unwrap();
        for (theme, sheet) in [(Theme::LIGHT, light), (Theme::DARK, dark)] {
            let named = [
                ("paper", theme.paper),
                ("ink", theme.ink),
                ("muted", theme.muted),
                ("current", theme.current),
                ("tried", theme.tried),
                ("good", theme.right_answer),
                ("bad", theme.wrong),
                ("down", theme.directions[0]),
                ("right", theme.directions[1]),
                ("wall", theme.wall),
                ("no-turn", theme.no_turn),
                ("heat", theme.heat[1]),
            ];
            let tokens = theme.tokens.iter().enumerate().map(|(at, color)| format!("--token-{at}: {color};"));
            for rule in named.iter().map(|(name, color)| format!("--{name}: {color};")).chain(tokens) {
                assert!(sheet.contains(&rule), "{rule}");
            }
        }
    }
}
