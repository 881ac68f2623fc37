/// calamine fills in every cell between a sheet's corners, so a tiny file can ask for gigabytes.
/// With this limit it fails at once instead.
const MOST_MEMORY: usize = 256 << 20;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-cdylib=--max-memory={MOST_MEMORY}");
    }
}
