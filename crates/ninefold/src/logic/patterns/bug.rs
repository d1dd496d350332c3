//! The bivalue universal grave: a grid in which every group has two members, but for some extras.

use super::deadly::naked_set;
use super::{Deadly, Escape};
use crate::grid::HouseKind;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::finding::{Finding, Reason};
use crate::logic::mask::{count, first, several, single};

/// The largest set that type 3 looks for.
const LARGEST_SET: usize = 6;

pub fn find(board: &Board) -> Option<Finding> {
    let extras = extras(board)?;
    let (increment, escape, victims) = escape(board, &extras)?;
    let reason = Reason::Deadly(Box::new(Deadly { ring: None, extras, escape }));
    let finding = Finding::removing(Technique::Bug, victims, reason);
    Some(finding.rated(Technique::Bug.base().plus(increment)))
}

/// The candidates that keep the grid from being a grave, in the order in which they are met.
fn extras(board: &Board) -> Option<Vec<usize>> {
    let layout = board.layout;
    let is_binary = |mask: u32| mask == 0 || single(mask & (mask - 1));
    let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
    let mut extras = Vec::new();
    for house in kinds.into_iter().flat_map(|kind| layout.houses_of_kind(kind)) {
        for digit in (0..layout.side).filter(|&digit| !is_binary(board.places(house, digit))) {
            let members = board.members(layout.group(house, digit));
            let mut suspects = members.filter(|&it| !is_binary(board.digits(layout.cell_of(it))));
            let suspect = suspects.next()?;
            if suspects.next().is_none() && !extras.contains(&suspect) {
                extras.push(suspect);
            }
        }
    }
    let mut rest = board.masks.clone();
    for seat in extras.iter().flat_map(|&extra| &layout.seats[extra]) {
        rest[usize::from(seat.within)] &= !seat.bit;
    }
    let is_grave = rest.iter().all(|&mask| is_binary(mask))
        && (0..layout.area).all(|cell| rest[cell] != 0 || board.digits(cell) == 0);
    (is_grave && !extras.is_empty()).then_some(extras)
}

/// The first type that removes something, with its increment on the rating.
fn escape(board: &Board, extras: &[usize]) -> Option<(usize, Escape, Vec<usize>)> {
    let layout = board.layout;
    let (mut cells, mut extra) = (Vec::new(), 0);
    for &candidate in extras {
        extra |= 1 << layout.digit_of(candidate);
        if !cells.contains(&layout.cell_of(candidate)) {
            cells.push(layout.cell_of(candidate));
        }
    }
    if let [cell] = cells[..] {
        return Some((0, Escape::OneCell, board.among(cell, !extra).collect()));
    }
    let victims = if single(extra) { board.seeing_all(&cells, first(extra)) } else { Vec::new() };
    if !victims.is_empty() {
        return Some((1, Escape::OneDigit, victims));
    }
    let in_house = |house: usize, cell: usize| layout.houses_of(cell).contains(&house);
    let houses = layout.houses_of(cells[0]).into_iter();
    let mut shared = houses.filter(|&house| cells.iter().all(|&cell| in_house(house, cell)));
    if let ([one, other], Some(house)) = (&cells[..], shared.clone().next()) {
        let common = board.digits(*one) & board.digits(*other) & !extra;
        if single(common) {
            let rivals = cells.iter().flat_map(|&cell| board.among(cell, !common));
            let victims = rivals.filter(|it| !extras.contains(it)).collect();
            return Some((1, Escape::Locked { house, digit: first(common) }, victims));
        }
    }
    shared.find_map(|house| {
        let peers = layout.peers(cells[0]);
        let others: Vec<_> =
            peers.filter(|&it| in_house(house, it) && !cells.contains(&it)).collect();
        (count(extra)..=LARGEST_SET).filter(|_| several(extra)).find_map(|size| {
            let (escape, victims) = naked_set(board, house, &others, size, extra, 0)?;
            Some((size, escape, victims))
        })
    })
}
