//! Reading a game from a file or from standard input.
