//! Charges for the work that MiniJinja's fuel leaves out.
//!
//! MiniJinja charges a list by its slots. But `[data.text] * 9999` has few of those and prints as gigabytes,
//! in one instruction that nothing interrupts. So wherever a value can come to hold another many times, further
//! instructions charge for all that it holds. No value is then larger than the limit, whatever is done with it.

use minijinja::machinery::{Instruction, Instructions};
use minijinja::value::{Kwargs, ValueKind};
use minijinja::{Environment, Error, ErrorKind, State, Value};

/// Room for the deepest data, within a digest, within a list.
pub const DEPTH_MAX: usize = 80;
const BYTES_PER_STEP: usize = 64;

/// The charges are tests, since those leave a value as it is.
const WHOLE: &str = "charged_whole";
const TEXTS: &str = "charged_for_its_texts";
const FORMAT: &str = "charged_as_format";

pub fn install(environment: &mut Environment) {
    environment.add_test(WHOLE, |state: &State, value: &Value| charge(state, value, 0, 0).map(|()| true));
    environment.add_test(TEXTS, |state: &State, list: &Value| -> Result<bool, Error> {
        let bytes = list.try_iter()?.map(|item| item.as_str().map_or(0, str::len)).sum();
        state.consume_fuel(steps(bytes)).map(|()| true)
    });
    environment.add_test(FORMAT, charge_format);
    environment.add_filter("tojson", tojson);
}

enum Charge {
    Result,
    /// By this test, on a list of so many operands.
    Operands(&'static str, usize),
}

fn charge_for(instruction: &Instruction) -> Option<Charge> {
    use Instruction::*;
    match instruction {
        BuildList(_) | BuildTuple(_) | BuildMap(_) | Add | Mul => Some(Charge::Result),
        ApplyFilter("batch" | "chain" | "map" | "slice" | "zip", ..) => Some(Charge::Result),
        CallFunction("dict" | "namespace", _) => Some(Charge::Result),
        ApplyFilter("format", Some(count), _) => Some(Charge::Operands(FORMAT, usize::from(*count))),
        // These read a whole text for one step.
        GetItem => Some(Charge::Operands(TEXTS, 2)),
        Slice => Some(Charge::Operands(TEXTS, 4)),
        PerformTest("iterable", Some(1), _) => Some(Charge::Operands(TEXTS, 1)),
        PerformTest("lower" | "upper" | "startingwith" | "endingwith", Some(count), _) => {
            Some(Charge::Operands(WHOLE, usize::from(*count)))
        }
        // These compare two whole values for one step. A method's count includes its object.
        PerformTest(
            "eq" | "equalto" | "ne" | "lt" | "lessthan" | "le" | "gt" | "greaterthan" | "ge",
            Some(2),
            _,
        ) => Some(Charge::Operands(WHOLE, 2)),
        CallMethod("changed", Some(count @ 2..)) => Some(Charge::Operands(WHOLE, usize::from(*count) - 1)),
        _ => None,
    }
}

fn with_charge<'s>(instruction: Instruction<'s>) -> Vec<Instruction<'s>> {
    use Instruction::{BuildList, DiscardTop, DupTop, PerformTest, UnpackList};
    const UNCACHED: u8 = u8::MAX;
    match charge_for(&instruction) {
        None => vec![instruction],
        Some(Charge::Result) => vec![instruction, DupTop, PerformTest(WHOLE, Some(1), UNCACHED), DiscardTop],
        Some(Charge::Operands(test, count)) => {
            let charged = [BuildList(Some(count)), DupTop, PerformTest(test, Some(1), UNCACHED), DiscardTop];
            // Unpacking reverses the order, so it is done twice.
            [charged, [UnpackList(count), BuildList(Some(count)), UnpackList(count), instruction]].concat()
        }
    }
}

/// The program with its charges, or `None` if it needs none.
pub fn metered<'s>(program: &Instructions<'s>) -> Option<Instructions<'s>> {
    let all = || (0..).map_while(|index| Some((index, program.get(index)?)));
    all().find_map(|(_, instruction)| charge_for(instruction))?;

    let (mut steps, mut starts) = (Vec::new(), Vec::new());
    for (index, instruction) in all() {
        let line = program.get_line(index).unwrap_or(1) as u16;
        starts.push(steps.len() as u32);
        steps.extend(with_charge(instruction.clone()).into_iter().map(|step| (step, line)));
    }
    starts.push(steps.len() as u32);

    let mut metered = Instructions::new(program.name(), program.source());
    for (mut step, line) in steps {
        use Instruction::{BuildMacro, Iterate, Jump, JumpIfFalse, JumpIfFalseOrPop, JumpIfTrueOrPop};
        if let Iterate(target)
        | Jump(target)
        | JumpIfFalse(target)
        | JumpIfFalseOrPop(target)
        | JumpIfTrueOrPop(target)
        | BuildMacro(_, target, _) = &mut step
        {
            *target = starts[*target as usize];
        }
        metered.add_with_line(step, line);
    }
    Some(metered)
}

fn steps(bytes: usize) -> u64 {
    (bytes / BYTES_PER_STEP) as u64
}

/// For the value as it would print, with `indent` spaces for each level.
fn charge(state: &State, value: &Value, level: usize, indent: usize) -> Result<(), Error> {
    let bytes = value.as_str().map_or(0, str::len).saturating_add(indent.saturating_mul(level + 1));
    state.consume_fuel(1 + steps(bytes))?;
    if value.as_object().is_none() {
        return Ok(());
    }
    if level == DEPTH_MAX {
        return Err(too_deep());
    }
    for item in value.try_iter().into_iter().flatten() {
        charge(state, &item, level + 1, indent)?;
        if value.kind() == ValueKind::Map {
            charge(state, &value.get_item(&item)?, level + 1, indent)?;
        }
    }
    Ok(())
}

/// A format can name one value any number of times, and pad it each time, as in `%(name)80s`.
fn charge_format(state: &State, operands: &Value) -> Result<bool, Error> {
    let (format, values) = (operands.get_item_by_index(0)?, operands.get_item_by_index(1)?);
    for named in format.as_str().unwrap_or_default().split("%(").skip(1) {
        let after_name = named.split_once(')').unwrap_or_default().1;
        let sizes = after_name.split(char::is_alphabetic).next().unwrap_or_default();
        let width = sizes.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).max();
        state.consume_fuel(steps(width.unwrap_or(0)))?;
        charge(state, &values, 0, 0)?;
    }
    Ok(true)
}

pub fn too_deep() -> Error {
    Error::new(ErrorKind::InvalidOperation, format!("a value has at most {DEPTH_MAX} levels of nesting"))
}

/// MiniJinja's own charges only once the text is made.
fn tojson(state: &State, value: &Value, indent: Option<Value>, named: Kwargs) -> Result<Value, Error> {
    let width = indent.clone().or(named.peek::<Option<Value>>("indent")?);
    charge(state, value, 0, width.and_then(|width| usize::try_from(width).ok()).unwrap_or(0))?;
    minijinja::filters::tojson(value, indent, named)
}
