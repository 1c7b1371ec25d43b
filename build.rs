//! For the page, draws the twelve Cburnett chess pieces once as SVG symbols named `piece-K` and so
//! on, so that the chess-diagram crate stays out of the wasm.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "web")]
    write_pieces().expect("chess-diagram draws a piece on a8");
}

#[cfg(feature = "web")]
fn write_pieces() -> Option<()> {
    let options = chess_diagram::Options {
        coordinates: false,
        ..Default::default()
    };
    let mut symbols = String::new();
    for letter in "KQRBNPkqrbnp".chars() {
        let fen = format!("{letter}7/8/8/8/8/8/8/8 w - - 0 1");
        let board = chess_diagram::render_svg(&fen, &options).ok()?;
        let start = board.find(r#"<g transform="translate(0 0)">"#)?;
        let piece = board[start..].strip_suffix("</svg>")?;
        symbols += &format!(r#"<symbol id="piece-{letter}" viewBox="0 0 45 45">{piece}</symbol>"#);
    }
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR")?);
    std::fs::write(folder.join("pieces.svg"), symbols).ok()
}
