fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (rows, columns): (usize, usize) = (words[0].parse().unwrap(), words[1].parse().unwrap());
    let mut cave: Vec<Vec<u8>> = words[2..2 + rows].iter().rev().map(|&row| row.into()).collect();
    for (turn, height) in words[3 + rows..].iter().enumerate() {
        let row = &mut cave[height.parse::<usize>().unwrap() - 1];
        let mut minerals = row.iter_mut().filter(|cell| **cell == b'x');
        if let Some(hit) = if turn % 2 == 0 { minerals.next() } else { minerals.last() } {
            *hit = b'.';
        }
        let mut held = vec![vec![b'.'; columns]; rows];
        let mut stack: Vec<(usize, usize)> = (0..columns).map(|c| (0, c)).collect();
        while let Some((r, c)) = stack.pop() {
            if r < rows && c < columns && cave[r][c] == b'x' {
                (cave[r][c], held[r][c]) = (b'.', b'x');
                stack.extend([(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]);
            }
        }
        let cells = (0..rows * columns).map(|i| (i / columns, i % columns));
        let loose: Vec<_> = cells.filter(|&(r, c)| cave[r][c] == b'x').collect();
        let stops = |d: usize| loose.iter().any(|&(r, c)| r == d || held[r - d - 1][c] == b'x');
        let drop = (0..rows).find(|&d| stops(d)).unwrap_or(0);
        loose.iter().for_each(|&(r, c)| held[r - drop][c] = b'x');
        cave = held;
    }
    cave.iter().rev().for_each(|row| println!("{}", String::from_utf8_lossy(row)));
}
