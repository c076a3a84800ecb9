//! The rows of a table below its header.

use std::ops::Range;

use semel_connect::text::of_record;
use semel_core::seen::SeenText;
use semel_core::value::{Json, Node};

use super::fields::RecordFields;
use super::header::Header;
use super::records::{InputError, InputRecords};
use super::row::{Cell, Split, split};
use super::text::{Text, without_ending};

pub struct TableRows {
    fields: RecordFields,
    columns: Vec<Option<usize>>,
    separator: u8,
    width: usize,
    /// Files that were joined by `cat` repeat it.
    header: Vec<u8>,
    cells: Vec<Cell>,
}

impl TableRows {
    pub fn new(text: Text, header: &Header, fields: RecordFields) -> Result<Self, InputError> {
        Ok(Self {
            columns: header.columns(&fields)?,
            fields,
            separator: header.separator,
            width: header.names.len(),
            header: without_ending(&text.bytes[header.span.clone()]).into(),
            cells: Vec::new(),
        })
    }

    /// Gives the position up to which `text` is used.
    pub fn cut(
        &mut self,
        text: Text,
        mut at: usize,
        records: &mut InputRecords,
    ) -> Result<usize, InputError> {
        while at < text.bytes.len() {
            let start = text.after_bom(at);
            match split(text, start, self.separator, &mut self.cells) {
                Split::Unfinished => break,
                Split::End(end) => {
                    at = end;
                    self.push(text, start..end, records)
                        .or_else(|why| records.push_flawed(start..end, &why))?;
                }
                Split::OpenQuote => {
                    at = text.line(start).map_or(text.bytes.len(), |line| line.span.end);
                    records.push_flawed(start..at, "a quote in this row is never closed")?;
                }
            }
        }
        Ok(at)
    }

    fn push(&self, text: Text, span: Range<usize>, records: &mut InputRecords) -> Result<(), String> {
        let content = without_ending(&text.bytes[span.clone()]);
        let Some(last_filled) = self.cells.iter().rposition(|cell| !cell.is_blank(text)) else {
            return Ok(());
        };
        if content == self.header {
            return Ok(());
        }
        if self.columns.is_empty() {
            // The key that the row would have as a plain line.
            let line = of_record(content);
            let line = if line.contains('\r') { line.replace("\r\n", "\n").into() } else { line };
            SeenText::of_text(&line).inspect(|key| records.push(span, key));
            return Ok(());
        }
        // A separator too many may have pushed another value into the key's column.
        if last_filled >= self.width && self.columns.iter().flatten().any(|&column| column > 0) {
            let (cells, width) = (last_filled + 1, self.width);
            return Err(format!(
                "the row has {cells} cells and the header {width}; quote cells that hold a separator"
            ));
        }
        let value = |index: usize| {
            let cell = self.cells.get(self.columns[index]?).filter(|cell| !cell.is_blank(text))?;
            Some(Node { value: Json::Text(cell.value(text)), text: "" })
        };
        let pushed = self.fields.key(value, |key| records.push(span, key));
        pushed.map_err(|field| format!("the key column `{}` is empty or missing", field.name))
    }
}
