use std::fmt;

/// In how many games each event occurred. It shows what generators really reach.
#[derive(Clone, Debug, Default)]
pub struct Counters {
    games: usize,
    events: Vec<(&'static str, usize)>,
}

impl Counters {
    /// The events that occurred in no game.
    pub fn missing(&self) -> Vec<&'static str> {
        let missing = self.events.iter().filter(|&&(_, games)| games == 0);
        missing.map(|&(name, _)| name).collect()
    }
}

/// Counts what [`mineral::events`](crate::mineral::events) or
/// [`bricks::events`](crate::bricks::events) says of each game.
impl FromIterator<Vec<(&'static str, bool)>> for Counters {
    fn from_iter<I: IntoIterator<Item = Vec<(&'static str, bool)>>>(games: I) -> Counters {
        let mut counters = Counters::default();
        for events in games {
            counters.games += 1;
            counters.events.resize(events.len(), ("", 0));
            for (counter, (name, occurred)) in counters.events.iter_mut().zip(events) {
                *counter = (name, counter.1 + usize::from(occurred));
            }
        }
        counters
    }
}

impl fmt::Display for Counters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:6} games, of which", self.games)?;
        let mut events = self.events.iter();
        events.try_for_each(|(name, games)| writeln!(f, "{games:6} have {name}"))
    }
}
