//! Fixed inputs and every snapshot.
