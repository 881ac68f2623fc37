//! An address as a QR code, and as HTML for another page.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

use super::markup::escape;

/// 117 modules a side. Anything finer does not scan from the back of a classroom.
const LARGEST_VERSION: u8 = 25;
const QUIET_MODULES: i32 = 4;

/// With these, downloads, printing, saving and full screen work in the frame.
const FRAME_RIGHTS: &str = r#"sandbox="allow-scripts allow-same-origin allow-downloads allow-modals allow-popups allow-popups-to-escape-sandbox" allow="clipboard-write; fullscreen""#;

pub const FOLLOW_HEIGHT_SCRIPT: &str = r#"<script>addEventListener("message",e=>{for(const f of document.querySelectorAll("iframe"))if(f.contentWindow===e.source&&e.data?.type==="nimlab:height")f.height=e.data.height})</script>"#;

/// An `<svg>`, black on white in every theme. `None` if the address is too long for a code that scans.
pub fn qr_code(address: &str) -> Option<String> {
    let segments = [QrSegment::make_bytes(address.as_bytes())];
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        Version::new(LARGEST_VERSION),
        None,
        true,
    )
    .ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_MODULES, y + QUIET_MODULES);
        }
    }
    let side = code.size() + 2 * QUIET_MODULES;
    Some(format!(
        r##"<svg aria-hidden="true" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path d="M0 0h{side}v{side}H0z" fill="#fff"/><path d="{path}" fill="#000"/></svg>"##
    ))
}

pub fn frame_snippet(address: &str, title: &str) -> String {
    let (address, title) = (escape(address), escape(title));
    format!(
        r#"<iframe src="{address}" title="{title}" width="600" height="500" style="max-width:100%;border:0" {FRAME_RIGHTS}></iframe>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// ISO/IEC 18004 gives 1,273 bytes for version 25 at level L.
    #[test]
    fn a_code_holds_what_version_25_holds() {
        assert!(qr_code(&"a".repeat(1_273)).is_some());
        assert!(qr_code(&"a".repeat(1_274)).is_none());
    }

    #[test]
    fn an_address_cannot_leave_its_attribute() {
        let snippet = frame_snippet("https://school.example/\"><b>#/cups?a=1&b=2", "Cups");
        assert!(snippet.starts_with(r#"<iframe src="https://school.example/&quot;&gt;&lt;b&gt;#/cups?a=1&amp;b=2" "#));
    }
}
