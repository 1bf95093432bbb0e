//! What falls once rows are cleared.

use minoforge_rules::settings::Collapse;

use crate::{Board, Cell, Rows};

const NEIGHBOURS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

type Group = Vec<(i32, i32, Cell)>;

impl Board {
    /// Clears the rows and lets the rest fall. `next_group` numbers the pieces that a cascade splits off.
    pub(crate) fn collapse(&mut self, rows: Rows, how: Collapse, next_group: &mut u32) {
        if how == Collapse::Naive {
            return self.remove_rows(rows);
        }
        self.empty_rows(rows);
        if how != Collapse::Nothing {
            let groups = self.take_groups(how, next_group);
            self.drop_groups(groups);
        }
    }

    /// Lifts every cell off the board, in the groups that fall together.
    fn take_groups(&mut self, how: Collapse, next_group: &mut u32) -> Vec<Group> {
        let mut groups = Vec::new();
        for (x, y, seed) in self.cells().collect::<Vec<_>>() {
            let joins = |cell: &Cell| {
                cell.letter == seed.letter && (how == Collapse::Sticky || cell.group == seed.group)
            };
            let mut group = Vec::new();
            let mut frontier = vec![(x, y)];
            while let Some((x, y)) = frontier.pop() {
                if let Some(cell) = self.cell(x, y).filter(joins) {
                    self.set(x, y, None);
                    group.push((x, y, Cell { group: *next_group, ..cell }));
                    frontier.extend(NEIGHBOURS.map(|(dx, dy)| (x + dx, y + dy)));
                }
            }
            if !group.is_empty() {
                *next_group = next_group.wrapping_add(1);
                groups.push(group);
            }
        }
        groups
    }

    /// All groups fall together until each lands, so interlocked ones cannot hold each other up.
    fn drop_groups(&mut self, mut falling: Vec<Group>) {
        let mut fallen = 0;
        while !falling.is_empty() {
            let before = falling.len();
            falling.retain(|group| {
                let landed = group.iter().any(|&(x, y, _)| self.blocked(x, y - fallen - 1));
                if landed {
                    group.iter().for_each(|&(x, y, cell)| self.set(x, y - fallen, Some(cell)));
                }
                !landed
            });
            fallen += i32::from(falling.len() == before);
        }
    }
}
