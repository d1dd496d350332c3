//! What a cycle removes, and where one that removes something can run.
//!
//! A grid is full of cycles that remove nothing, and they stay from one step to the next. Most are
//! ruled out by [classes](Links::classes): the on nodes of a cycle imply one another, so they are
//! all in one class, and its off nodes are all in another.

use super::links::{Hop, Links, Pass};
use super::net::{Net, Node};
use crate::logic::lists::Lists;

/// The candidates outside the cycle's cells that see both an on and an off node of their digit.
/// The cycle starts with an off node.
pub fn victims(net: &Net, links: &Links, cycle: &[Node]) -> Vec<usize> {
    let groups = |node: &Node| net.groups_of[node.candidate()];
    let mut victims = Vec::new();
    for on in cycle.iter().skip(1).step_by(2) {
        for rival in net.house_rivals(on.candidate()).iter().map(|&rival| usize::from(rival)) {
            let own = net.groups_of[rival];
            let sees = |node: &Node| (1..4).any(|seat| groups(node)[seat] == own[seat]);
            if links.is_doomed(rival)
                && cycle.iter().all(|node| groups(node)[0] != own[0])
                && cycle.iter().step_by(2).any(sees)
                && !victims.contains(&net.board_candidate(rival))
            {
                victims.push(net.board_candidate(rival));
            }
        }
    }
    victims
}

/// Lists, for each candidate, those of its hops that may lie on a cycle with victims.
pub fn list_hops(net: &Net, links: &Links, lists: &mut Lists<Hop>) {
    let classes = links.classes();
    let class = |candidate: u16| classes[usize::from(candidate)];
    let useful = useful_classes(net, links, &classes);
    lists.clear();
    for (from, own) in classes.iter().enumerate() {
        let hops = if useful.contains(own) { links.hops(from, Pass::Mixed) } else { &[] };
        lists.push(hops.len(), |kept| {
            let (mut len, in_cell) =
                (0, hops.len().saturating_sub(links.hops(from, Pass::X).len()));
            for (place, &hop) in hops.iter().enumerate() {
                if (class(hop.to) == *own) & (usize::from(hop.to) != from) {
                    // The cycle comes to `from` through another off node of the same class.
                    let entries = links.partners(from).iter();
                    let entries =
                        entries.filter(|it| it.to != hop.via && class(it.to) == class(hop.via));
                    kept[len] = hop.only_in(|pass| {
                        (pass != Pass::X || place >= in_cell)
                            && entries.clone().any(|it| it.is_in(pass))
                    });
                    len += usize::from(kept[len].is_in(Pass::Mixed));
                }
            }
            len
        });
    }
}

/// The classes of which a doomed candidate sees a member, and also one of the opposite class.
fn useful_classes(net: &Net, links: &Links, classes: &[u64]) -> Vec<u64> {
    let class = |candidate: u16| classes[usize::from(candidate)];
    let mut useful = Vec::new();
    for victim in (0..net.len()).filter(|&candidate| links.is_doomed(candidate)) {
        let seen = net.house_rivals(victim);
        for &on in seen {
            let is_seen =
                |hop: &Hop| seen.iter().fold(false, |is, &off| is | (class(off) == class(hop.to)));
            if links.partners(on.into()).iter().any(is_seen) && !useful.contains(&class(on)) {
                useful.push(class(on));
            }
        }
    }
    useful
}
