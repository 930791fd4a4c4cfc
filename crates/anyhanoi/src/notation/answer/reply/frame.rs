//! The marks, brackets and fences that are open at some place in a reply.

/// The `moves =` or `<answer>` that a run stands in.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    /// From 1, in the order of the text; 0 for none.
    pub(super) number: u64,
    pub(super) is_assignment: bool,
}

#[derive(Default)]
pub(super) struct Frame {
    marks: u64,
    answer: Option<u64>,
    assignment: Option<u64>,
    pub(super) brackets: u64,
    pub(super) is_fenced: bool,
    /// Whether a move has come since the last border.
    pub(super) has_moves: bool,
    /// Whether the last move stood within the brackets or the fence that are still open.
    encloses_move: bool,
}

impl Frame {
    pub(super) fn mark(&self) -> Mark {
        let number = self.assignment.or(self.answer).unwrap_or(0);
        Mark { number, is_assignment: self.is_assigning() }
    }

    pub(super) fn is_assigning(&self) -> bool {
        self.assignment.is_some()
    }

    pub(super) fn open_assignment(&mut self) {
        self.marks += 1;
        self.assignment = Some(self.marks);
    }

    pub(super) fn set_answer(&mut self, is_open: bool) {
        self.marks += 1;
        self.answer = is_open.then_some(self.marks);
    }

    pub(super) fn open_bracket(&mut self) {
        self.encloses_move &= self.brackets > 0 || self.is_fenced;
        self.brackets += 1;
    }

    pub(super) fn toggle_fence(&mut self) {
        (self.is_fenced, self.brackets, self.encloses_move) = (!self.is_fenced, 0, false);
    }

    pub(super) fn add_move(&mut self) {
        (self.has_moves, self.encloses_move) = (true, true);
    }

    /// Whether the last move's list has a bracket that is still open.
    pub(super) fn leaves_bracket_open(&self) -> bool {
        self.brackets > 0 && self.encloses_move
    }

    /// Whether it has a fence or a tag that is.
    pub(super) fn leaves_block_open(&self) -> bool {
        self.is_fenced && self.encloses_move || self.answer.is_some()
    }

    /// Ends any assignment.
    pub(super) fn cross_border(&mut self) {
        (self.assignment, self.brackets, self.has_moves) = (None, 0, false);
    }

    /// Forgets what a thinking block left open.
    pub(super) fn clear(&mut self) {
        *self = Self { marks: self.marks, ..Self::default() };
    }
}
