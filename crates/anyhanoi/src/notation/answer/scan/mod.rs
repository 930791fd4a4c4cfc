//! Cuts an answer's text into tokens: moves with what stands around them, positions, marks and words.
//!
//! Bytes pass through a [`window`]. The [`scanner`] reads one [`token`] at a time from it, in the
//! [`context`] of its [`line`] and its list, and works out unknown wordings by [`inference`]. Long stretches
//! of moves take a quicker way, through [`p1242`] or [`repeats`].

mod context;
mod cues;
mod inference;
mod line;
mod markup;
pub(super) mod p1242;
mod repeats;
mod scanner;
mod token;
mod window;

pub(super) use cues::Cues;
pub(super) use inference::looks_like_a_move;
pub(super) use scanner::Scanner;
pub(super) use token::{After, Label, Marker, Place, Shown, Sighting, Tag, Token};
pub(super) use window::{LOOKAHEAD, Window};
