//! HTML for text that nobody interacts with. Everything is escaped first, so no text can add a tag.

use std::fmt::Write;

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// One line, in which `**this**` is bold.
pub fn sentence(text: &str) -> String {
    let mut html = String::new();
    for (i, piece) in escape(text).split("**").enumerate() {
        // "cup 5" stays on one line.
        let is_name = piece.ends_with(|c: char| c.is_ascii_digit()) && piece.matches(' ').count() == 1;
        let _ = match i % 2 {
            0 => html.write_str(piece),
            _ if is_name => write!(html, "<b>{}</b>", piece.replace(' ', "&nbsp;")),
            _ => write!(html, "<b>{piece}</b>"),
        };
    }
    html
}

/// A paragraph for each line. A line that starts with `# ` is a heading, and with `- ` a list item.
pub fn prose(text: &str) -> String {
    let mut html = String::new();
    for line in text.lines() {
        let (open, content, close) = match line.split_once(' ') {
            Some(("#", heading)) => ("<h3>", heading, "</h3>"),
            Some(("-", item)) => ("<ul><li>", item, "</li></ul>"),
            _ => ("<p>", line, "</p>"),
        };
        let _ = write!(html, "{open}{}{close}", sentence(content));
    }
    html.replace("</ul><ul>", "")
}

impl crate::export::table::Table {
    pub fn to_html(&self, t: &crate::text::Text) -> String {
        let mut html = String::from("<table><thead><tr>");
        for name in &self.head {
            let _ = write!(html, "<th scope=\"col\">{}</th>", escape(name));
        }
        html.push_str("</tr></thead><tbody>");
        for row in &self.rows {
            html.push_str("<tr>");
            for cell in row {
                let _ = write!(html, "<td>{}</td>", escape(&cell.shown(t)));
            }
            html.push_str("</tr>");
        }
        html + "</tbody></table>"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_has_headings_lists_and_bold_but_no_tags_of_its_own() {
        assert_eq!(
            prose("# Why\n- a **b**\n- **cup 5**\n<img src=\"x\"> & more"),
            "<h3>Why</h3><ul><li>a <b>b</b></li><li><b>cup&nbsp;5</b></li></ul><p>&lt;img src=&quot;x&quot;&gt; &amp; more</p>"
        );
    }
}
