//! Sixteen bytes worked on at once: wasm's SIMD, or elsewhere loops that the compiler may turn into its own.

#[cfg(target_arch = "wasm32")]
pub(super) use std::arch::wasm32::{
    u8x16_add_sat as add, u8x16_max as max, u8x16_min as min, u8x16_splat as splat, u8x16_swizzle as pick,
    v128 as Lanes, v128_any_true as any, v128_or as or, v128_xor as xor,
};

#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub(super) fn of(bytes: [u8; 16]) -> Lanes {
    let all = u128::from_le_bytes(bytes);
    std::arch::wasm32::u64x2(all as u64, (all >> 64) as u64)
}

#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub(super) fn get(lanes: Lanes, lane: u8) -> u8 {
    std::arch::wasm32::u8x16_extract_lane::<0>(pick(lanes, splat(lane)))
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) use portable::*;

#[cfg(not(target_arch = "wasm32"))]
mod portable {
    pub type Lanes = [u8; 16];

    fn each(mut first: Lanes, second: Lanes, join: impl Fn(u8, u8) -> u8) -> Lanes {
        for lane in 0..16 {
            first[lane] = join(first[lane], second[lane]);
        }
        first
    }

    pub fn of(bytes: [u8; 16]) -> Lanes {
        bytes
    }

    pub fn get(lanes: Lanes, lane: u8) -> u8 {
        lanes.get(usize::from(lane)).copied().unwrap_or(0)
    }

    pub fn splat(byte: u8) -> Lanes {
        [byte; 16]
    }

    /// The sums stop at 255.
    pub fn add(first: Lanes, second: Lanes) -> Lanes {
        each(first, second, u8::saturating_add)
    }

    pub fn min(first: Lanes, second: Lanes) -> Lanes {
        each(first, second, u8::min)
    }

    pub fn max(first: Lanes, second: Lanes) -> Lanes {
        each(first, second, u8::max)
    }

    pub fn or(first: Lanes, second: Lanes) -> Lanes {
        each(first, second, |first, second| first | second)
    }

    pub fn xor(first: Lanes, second: Lanes) -> Lanes {
        each(first, second, |first, second| first ^ second)
    }

    pub fn any(lanes: Lanes) -> bool {
        lanes != [0; 16]
    }

    /// The lanes with these numbers, and 0 where there is no such lane.
    pub fn pick(lanes: Lanes, numbers: Lanes) -> Lanes {
        each(numbers, numbers, |number, _| get(lanes, number))
    }
}
