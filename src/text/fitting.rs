//! How wide a text must be to fit on so many lines, from which a stylesheet sets its size.

/// The fewest cells across that fit words of these `lengths` on `lines` lines.
pub fn columns(lengths: &[usize], lines: usize) -> usize {
    let lines_needed = |columns: usize| {
        let wrap = |(lines, used): (usize, usize), &length: &usize| match used + length {
            total if total <= columns => (lines, total + 1),
            _ => (lines + 1, length + 1),
        };
        lengths.iter().fold((1, 0), wrap).0
    };
    let longest = lengths.iter().copied().max().unwrap_or(1);
    (longest.max(lengths.iter().sum::<usize>() / lines.max(1))..)
        .find(|&it| lines_needed(it) <= lines)
        .unwrap_or(longest)
}
