//! The speeds that have a target, as bars. The background is clear, and the colours are midtones that show
//! on both a light and a dark page.

use crate::report::{Line, Target};

const WIDTH: f64 = 820.0;
const BARS_LEFT: f64 = 400.0;
const BARS_WIDTH: f64 = 320.0;
const LINE_HEIGHT: f64 = 34.0;

const INK: &str = "#777f89";
const MET: &str = "#3987d6";
const MISSED: &str = "#d0722a";

pub fn draw(lines: &[Line]) -> String {
    let bars: Vec<_> = lines
        .iter()
        .filter_map(|line| match line.target {
            Target::RatioAtLeast(target) => Some((line, line.ratio()?, target)),
            _ => None,
        })
        .collect();
    let longest = bars.iter().map(|&(_, ratio, target)| ratio.max(target)).fold(1.0, f64::max);
    let height = LINE_HEIGHT * (bars.len() + 1) as f64;

    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="{INK}">
<title>Semel's speed as a multiple of each peer's</title>
<text x="{BARS_LEFT}" y="18">Times the peer's speed. The mark is the target.</text>
"#
    );
    for (index, (line, ratio, target)) in bars.into_iter().enumerate() {
        let top = LINE_HEIGHT * (index + 1) as f64;
        let [bar, mark] = [ratio, target].map(|value| value / longest * BARS_WIDTH);
        let (colour, remark) = if ratio >= target { (MET, "") } else { (MISSED, ", missed") };
        let [work, peer] = [&line.semel.label, &line.peer.label].map(|label| plain(label));
        svg += &format!(
            r#"<g transform="translate({BARS_LEFT} {top})">
<text x="-10" y="11" text-anchor="end" font-weight="bold">{work}</text>
<text x="-10" y="25" text-anchor="end" font-size="11">{peer}</text>
<rect y="5" width="{bar:.0}" height="16" fill="{colour}"/>
<rect x="{mark:.0}" width="2" height="26"/>
<text x="{:.0}" y="18">{ratio:.2}{remark}</text>
</g>
"#,
            bar.max(mark) + 8.0
        );
    }
    svg + "</svg>\n"
}

/// A label's Markdown as the text of an element.
fn plain(label: &str) -> String {
    label.replace('`', "").replace('&', "&amp;").replace('<', "&lt;")
}
