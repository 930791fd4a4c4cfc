//! A place among a line's tokens, and the disks and pegs that can be read there.

use super::kind::Kind::{self, *};
use super::token::Token;
use crate::{Disk, Peg, Reader};

/// An aside has fewer tokens than this.
const LONGEST_ASIDE: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub(crate) reader: &'a Reader<'a>,
    pub(crate) text: &'a [u8],
    pub(crate) tokens: &'a [Token],
    pub(crate) at: usize,
}

/// A disk or a peg, and the token that named it.
pub(crate) type Named<T> = (T, Token);

impl<'a> Cursor<'a> {
    pub(crate) fn token(&self, ahead: isize) -> Token {
        self.tokens.get(self.at.wrapping_add_signed(ahead)).copied().unwrap_or(Token::END)
    }

    pub(crate) fn kind(&self, ahead: isize) -> Kind {
        self.token(ahead).kind
    }

    pub(crate) fn text(&self, ahead: isize) -> &'a [u8] {
        self.text.get(self.token(ahead).span()).unwrap_or_default()
    }

    pub(crate) fn rest(&self) -> &'a [Token] {
        &self.tokens[self.at..]
    }

    pub(crate) fn next(&mut self) -> Token {
        let token = self.token(0);
        self.at = self.tokens.len().min(self.at + 1);
        token
    }

    #[inline(always)]
    pub(crate) fn eat(&mut self, kinds: &[Kind]) -> bool {
        let next = self.kind(0);
        let is_eaten = kinds.iter().fold(false, |any, &kind| any | (kind == next));
        self.at += usize::from(is_eaten);
        is_eaten
    }

    /// Passes a few such tokens. The limit keeps a search of every place in a line linear.
    #[inline(always)]
    pub(crate) fn skip(&mut self, kinds: &[Kind]) {
        let limit = self.at + 8;
        while self.at < limit && self.eat(kinds) {}
    }

    /// Moves on only if `read` succeeds.
    #[inline]
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (start, found) = (self.at, read(self));
        self.at = if found.is_some() { self.at } else { start };
        found
    }

    /// Passes text in parentheses, and gives a cursor that ends with it.
    pub(crate) fn aside(&mut self) -> Option<Self> {
        (self.kind(0) == Open(b'(')).then_some(())?;
        let mut depth = 0;
        let length = self.rest().iter().take(LONGEST_ASIDE).position(|token| {
            depth += i32::from(token.kind == Open(b'(')) - i32::from(token.kind == Close(b')'));
            depth == 0
        })?;
        let inside = Self { tokens: &self.tokens[..self.at + length], at: self.at + 1, ..*self };
        self.at += length + 1;
        Some(inside)
    }

    /// What `read` reads, if that leaves nothing but an aside.
    pub(crate) fn alone<T>(mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let found = read(&mut self)?;
        self.aside();
        self.rest().is_empty().then_some(found)
    }

    /// Passes an aside that holds what `read` reads, and nothing else.
    pub(super) fn gloss<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.attempt(|cursor| cursor.aside()?.alone(read))
    }

    /// `A`, `peg 1`, `the leftmost stick`, `the spare peg B`, `Source (A)`.
    pub(crate) fn peg(&mut self) -> Option<Named<Peg>> {
        // In `to a spare peg`, the letter is an article.
        let is_article = self.text(0) == b"a" && matches!(self.kind(1), Word | RoleName(_) | Large);
        (self.kind(0) <= Filler && !is_article).then_some(())?;
        self.attempt(|cursor| {
            cursor.skip(&[Filler, PegNoun, Tower]);
            cursor.bare_peg().or_else(|| cursor.described_peg())
        })
    }

    /// A letter, a number or a name, as a peg.
    pub(crate) fn bare_peg(&mut self) -> Option<Named<Peg>> {
        let peg = match (self.kind(0), &self.reader.options.peg_names) {
            (Number(number), None) => Peg::number(number.into()),
            (Letter(index), None) => Peg::Letter(index),
            (Number(_) | Letter(_) | Name, Some(names)) => names.peg(self.text(0)),
            _ => return None,
        };
        let token = self.next();
        // The `peg` of `the A peg`.
        self.at += usize::from(self.kind(0) == PegNoun && self.kind(1) > Filler);
        Some((peg, token))
    }

    fn described_peg(&mut self) -> Option<Named<Peg>> {
        let (token, pegs) = (self.described(), self.reader.pegs as u8);
        let has_noun = self.eat(&[PegNoun, Tower]);
        let peg = match token.kind {
            _ if self.kind(0) == DiskNoun => return None,
            Left => Peg::Letter(0),
            Middle if pegs == 3 => Peg::Letter(1),
            Middle => Peg::Unknown,
            Right => Peg::Letter(pegs - 1),
            Ordinal(u8::MAX) if has_noun => Peg::Letter(pegs - 1),
            Ordinal(place @ 1..) if has_noun => Peg::Letter(place - 1),
            RoleName(role) => Peg::Role(role),
            _ => return None,
        };
        // A name says more than a role, which only a puzzle from tower to tower has.
        let is_vague = matches!(peg, Peg::Role(_) | Peg::Unknown);
        let name = has_noun.then(|| self.bare_peg()).flatten();
        name.or_else(|| is_vague.then(|| self.gloss(Self::peg))?).or(Some((peg, token)))
    }

    /// A word such as `left` or `medium`, less the ending of `left-most` or `medium-sized`.
    fn described(&mut self) -> Token {
        let token = self.next();
        self.at += if (self.kind(0), self.kind(1)) == (Dash, Filler) { 2 } else { 0 };
        token
    }

    /// A disk, in any words or none.
    pub(crate) fn disk(&mut self) -> Option<Named<Disk>> {
        self.described_disk().or_else(|| self.bare_disk())
    }

    /// A number, a letter or a name, as a disk.
    pub(crate) fn bare_disk(&mut self) -> Option<Named<Disk>> {
        let disk = match (self.kind(0), &self.reader.options.disk_names) {
            (Number(number), None) => Disk::new(number),
            (Letter(_), None) => match (self.text(0), self.reader.disks) {
                (b"S", 3) => Disk::new(1),
                (b"M", 3) => Disk::new(2),
                (b"L", 3) => Disk::new(3),
                _ => Disk::UNKNOWN,
            },
            (Number(_) | Letter(_) | Name, Some(names)) => names.disk(self.text(0)),
            _ => return None,
        };
        Some((disk, self.next()))
    }

    /// Whether the next token is one of the names that the user gave to the disks.
    pub(super) fn at_disk_name(&self) -> bool {
        let names = self.reader.options.disk_names.as_ref();
        names.is_some_and(|names| names.disk(self.text(0)) != Disk::UNKNOWN)
    }

    /// `disk 3`, `the second largest disk`, `small`, `the red one`: words that can only be a disk.
    pub(super) fn described_disk(&mut self) -> Option<Named<Disk>> {
        self.attempt(|cursor| {
            cursor.skip(&[Filler]);
            let is_bare = cursor.kind(0) < Name && cursor.kind(1) != DiskNoun;
            ((cursor.kind(0) <= DiskNoun || cursor.text(0) == b"next") && !is_bare).then_some(())?;
            let is_name =
                (cursor.kind(0) == Name || cursor.kind(1) == DiskNoun) && cursor.at_disk_name();
            let before = if is_name { cursor.bare_disk() } else { cursor.attempt(Self::size) };
            cursor.skip(&[Filler]);
            let has_noun = cursor.eat(&[DiskNoun]);
            cursor.skip(&[Filler]);
            // In `small disk A -> C`, the letter is a peg.
            let has_name = has_noun && (before.is_none() || cursor.kind(1) != Arrow);
            let after = has_name.then(|| cursor.bare_disk()).flatten();
            let known = [before, after].into_iter().flatten().find(|it| it.0 != Disk::UNKNOWN);
            known.or_else(|| has_noun.then(|| cursor.gloss(Self::disk))?).or(before).or(after)
        })
    }

    /// A size is an unknown disk unless just one disk has it.
    fn size(&mut self) -> Option<Named<Disk>> {
        let (token, disks, mut rank) = (self.token(0), self.reader.disks as u32, 1);
        if let Ordinal(place) = token.kind {
            (rank, self.at) = (place.into(), self.at + 1);
            self.eat(&[Dash]);
        } else if self.text(0) == b"next" {
            // Of more than three, the next smallest depends on which was named last.
            (rank, self.at) = (if disks == 3 { 2 } else { u32::MAX - 1 }, self.at + 1);
        }
        let number = match self.described().kind {
            Smallest => Some(rank).filter(|&rank| rank <= disks),
            Largest => (disks + 1).checked_sub(rank),
            Small => (disks <= 3).then_some(1),
            Large => (disks <= 3).then_some(disks),
            Medium | Middle => (disks == 3).then_some(2),
            _ => return None,
        };
        Some((number.map_or(Disk::UNKNOWN, Disk::new), token))
    }
}
