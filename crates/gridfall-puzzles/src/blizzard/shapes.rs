//! Lines that are drawn for their first cast. The later casts are noise.

use gridfall_harness::{Rng, Shape, Size, Values};
use gridfall_model::blizzard::{Cast, DIRECTIONS};

use super::line;

pub(super) const SHAPES: &[Shape] = &[
    Shape::NOISE,
    Shape::of_values("runs", 3, runs),
    Shape::of_values("chains", 5, many_chains),
    Shape::of_values("longest-chain", 2, longest_chain),
];

/// Runs of random lengths, and casts of every reach.
fn runs(rng: &mut Rng, size: Size) -> Values {
    let beads = any_line(rng, size);
    let casts = (0..size.moves).map(|_| [rng.between(1, 4), rng.size(&(1..=size.width))]);
    Values::from(line::board(&beads, side(size))).with_list(casts)
}

/// Chains at most of the struck cells. They grow towards each other, and often meet.
pub(super) fn many_chains(rng: &mut Rng, size: Size) -> Values {
    let way = rng.below(4);
    let distance = side(size) / 2 - rng.few(0, side(size) / 2 - 1);
    let mut beads = any_line(rng, size);
    for together in gaps(way, distance).chunks(rng.size(&(1..=distance))) {
        let waves = rng.few(1, 2 * side(size));
        build_chains(&mut beads, together, waves, rng);
    }
    game(beads, way, distance, size)
}

/// One chain from the middle of the line, which bursts all that it can reach.
pub(super) fn longest_chain(rng: &mut Rng, size: Size) -> Values {
    let way = rng.below(4);
    let distance = side(size) / 2;
    let mut beads = any_line(rng, size);
    let middle = beads.len() / 2;
    let gaps = gaps(way, distance).into_iter();
    let gap = gaps.min_by_key(|gap| gap.abs_diff(middle));
    build_chains(&mut beads, gap.as_slice(), middle, rng);
    game(beads, way, distance, size)
}

/// The odd side that a size stands for.
fn side(size: Size) -> usize {
    (size.width - 1) | 1
}

/// Often a full board, or nearly, since the end of the spiral is where programs slip.
fn any_line(rng: &mut Rng, size: Size) -> Vec<u8> {
    let room = side(size).pow(2) - 1;
    let any = rng.size(&(0..=room));
    let nearly_full = room - rng.few(0, room);
    let count = rng.pick(&[any, nearly_full, room]);
    let lengths = rng.pick(&[&[1, 2, 3][..], &[1], &[1, 1, 1, 2], &[2, 3], &[3]]);
    let mut beads = Vec::new();
    let mut kind = rng.between(1, 3) as u8;
    while beads.len() < count {
        beads.extend(vec![kind; rng.pick(lengths)]);
        kind = other_kind(kind, rng);
    }
    beads.truncate(count);
    beads
}

fn other_kind(kind: u8, rng: &mut Rng) -> u8 {
    (kind + rng.below(2) as u8) % 3 + 1
}

/// Where the line will be joined once a cast has struck it and it has closed up.
fn gaps(way: usize, distance: usize) -> Vec<usize> {
    let cast = Cast {
        direction: DIRECTIONS[way],
        distance,
    };
    let places = line::struck(cast).into_iter().enumerate();
    places.map(|(earlier, place)| place - earlier).collect()
}

/// Writes runs outwards from some gaps, each in parts that meet when the last has burst. The chains
/// keep in step, so where two touch, three parts or more make one long run.
fn build_chains(beads: &mut [u8], gaps: &[usize], waves: usize, rng: &mut Rng) {
    let lengths = rng.pick(&[&[4][..], &[4, 5, 6], &[6]]);
    let mut spans: Vec<_> = gaps.iter().map(|&gap| gap..gap).collect();
    let mut layers = Vec::new();
    for _ in 0..waves {
        spans.retain(|span| span.start > 0 && span.end < beads.len());
        for span in &mut spans {
            let length = rng.pick(lengths);
            // The side with more beads left mostly gives more, so that both last.
            let is_inner_longer = span.start > beads.len() - span.end;
            let uneven = if is_inner_longer { 3 } else { length - 3 };
            let any = rng.between(length - 3, 3);
            let inner = rng.pick(&[uneven, any]);
            *span = span.start.saturating_sub(inner)..beads.len().min(span.end + length - inner);
        }
        spans.dedup_by(|next, span| {
            let touches = next.start <= span.end;
            if touches {
                span.end = next.end;
            }
            touches
        });
        layers.push(spans.clone());
    }
    let mut kind = rng.between(1, 3) as u8;
    for layer in layers.into_iter().rev() {
        kind = other_kind(kind, rng);
        for span in layer {
            beads[span].fill(kind);
        }
    }
}

/// The game whose first cast leaves this line.
fn game(mut beads: Vec<u8>, way: usize, distance: usize, size: Size) -> Values {
    for gap in gaps(way, distance).into_iter().rev() {
        if let Some(neighbours) = beads.get(gap.saturating_sub(1)..=gap) {
            let kind = (1..=3).find(|kind| !neighbours.contains(kind));
            beads.insert(gap, kind.unwrap_or(1));
        }
    }
    let board = line::board(&beads, side(size));
    let first = [way + 1, distance];
    Values::from(board)
        .with_count(size.moves)
        .with_list([first])
}
