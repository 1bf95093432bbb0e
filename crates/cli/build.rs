//! Gives the program its icon and name in Windows' Explorer.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=minoforge.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("minoforge.ico")
        .set("ProductName", "Minoforge")
        .set("FileDescription", "Minoforge")
        .compile_for("minoforge")
}
