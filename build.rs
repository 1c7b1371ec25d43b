//! For the page, draws the twelve Cburnett chess pieces once as SVG groups named `piece-K` and so
//! on, so that the chess-diagram crate stays out of the wasm. For the relay, lists the files of the
//! app that goes inside it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "web")]
    write_pieces().expect("chess-diagram draws a piece on a8");
    #[cfg(feature = "host")]
    write_app().expect("PARLOUR_EMBED_APP names the folder of a built app");
}

/// A packaged crate carries its app. A checkout has one only if `PARLOUR_EMBED_APP` asks, so that a
/// plain build never depends on dist/.
#[cfg(feature = "host")]
fn app_folder() -> Option<std::ffi::OsString> {
    println!("cargo::rerun-if-env-changed=PARLOUR_EMBED_APP");
    // Only `cargo package` writes Cargo.toml.orig.
    let is_carried = ["Cargo.toml.orig", "dist"]
        .iter()
        .all(|name| std::path::Path::new(name).exists());
    std::env::var_os("PARLOUR_EMBED_APP").or_else(|| is_carried.then(|| "dist".into()))
}

#[cfg(feature = "host")]
fn write_app() -> Option<()> {
    let mut files = Vec::new();
    if let Some(app) = app_folder() {
        let app = std::path::absolute(app).ok()?;
        println!("cargo::rerun-if-changed={}", app.display());
        app.join("index.html").metadata().ok()?;
        for entry in app.read_dir().ok()? {
            let path = entry.ok()?.path();
            let name = path.file_name()?.to_str()?;
            if path.is_file() && !name.starts_with('.') {
                files.push(format!("({name:?}, include_bytes!({:?}))", path.to_str()?));
            }
        }
    }
    files.sort();
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR")?);
    std::fs::write(folder.join("app.rs"), format!("&[{}]", files.join(","))).ok()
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
