use leptos::either::Either;
use leptos::prelude::*;
use qrcodegen::{QrCodeEcc, QrSegment, Version};

use crate::context::use_text;

/// 117 modules a side. Anything finer does not scan from the back of a classroom.
const LARGEST_VERSION: u8 = 25;
const QUIET_MODULES: i32 = 4;
const LONGEST_TYPED_ADDRESS: usize = 150;

/// Black on white in every theme. It fills the window when it is pressed, and then has its address
/// beside it for those who type.
#[component]
pub fn QrCode(address: String) -> impl IntoView {
    let (t, fills) = (use_text().share, RwSignal::new(false));
    let Some(code) = encode(&address) else { return Either::Left(view! { <p>{t.too_long_for_qr()}</p> }) };
    let side = code.size() + 2 * QUIET_MODULES;
    Either::Right(view! {
        <button class="qr" type="button" class:fills=fills on:click=move |_| *fills.write() ^= true>
            <span>
                <svg aria-hidden="true" viewBox=format!("0 0 {side} {side}") shape-rendering="crispEdges">
                    <rect width=side height=side fill="#fff" />
                    <path d=dark_modules(&code) fill="#000" />
                </svg>
            </span>
            <span class="caption">
                {(address.len() <= LONGEST_TYPED_ADDRESS).then(|| view! { <b>{address}</b> })}
                <span class="button" prop:textContent=move || if fills.get() { t.shrink() } else { t.enlarge() }></span>
            </span>
        </button>
    })
}

/// `None` if the address is too long for a code that scans.
fn encode(address: &str) -> Option<qrcodegen::QrCode> {
    let (segments, largest) = ([QrSegment::make_bytes(address.as_bytes())], Version::new(LARGEST_VERSION));
    qrcodegen::QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, largest, None, true).ok()
}

/// As an SVG path.
fn dark_modules(code: &qrcodegen::QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_MODULES, y + QUIET_MODULES)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// ISO/IEC 18004 gives 1,273 bytes for version 25 at level L.
    #[test]
    fn a_code_holds_what_version_25_holds() {
        assert!(encode(&"a".repeat(1_273)).is_some());
        assert!(encode(&"a".repeat(1_274)).is_none());
    }
}
