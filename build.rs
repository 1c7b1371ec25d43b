//! For the page, draws the twelve Cburnett chess pieces once as SVG groups named `piece-K` and so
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
    let mut groups = String::new();
    for letter in "KQRBNPkqrbnp".chars() {
        let fen = format!("{letter}7/8/8/8/8/8/8/8 w - - 0 1");
        let board = chess_diagram::render_svg(&fen, &options).ok()?;
        let (_, group) = board.split_once(r#"<g transform="translate(0 0)"><g"#)?;
        let group = group.strip_suffix("</g></svg>")?;
        groups += &format!(r#"<g id="piece-{letter}"{group}"#);
    }
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR")?);
    std::fs::write(folder.join("pieces.svg"), groups).ok()
}
