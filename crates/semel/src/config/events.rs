//! The rules under `[events]`.

use semel_core::rules::{
    Addressing, DEFAULT_WINDOW, Dedup, EventRule, INBOX, KeyField, KeyFields, Reach, Rules,
};
use semel_core::template::{Condition, Markup, Template, Templates};
use semel_core::value::{ChannelName, Path, check_name, is_pattern, nearest, suggest};

use super::{ConfigError, ConfigFile, Result, Setting, Table, noise, steps};

const SETTINGS: &[&str] = &[
    "description",
    "category",
    "channels",
    "when",
    "critical",
    "expires",
    "dedup",
    "templates",
    "to",
    "digest",
    "throttle",
    "sensitive",
    "inbox_data",
];
/// The settings that can be tables. Only those can be meant by a misspelt table.
const TABLES: &[&str] = &["dedup", "templates", "digest", "throttle", "then"];
pub const TEMPLATES: &[&str] = &["title", "body", "link", "html", "body_file", "html_file"];
const KEY_ROOTS: [&str; 6] = ["subject", "data", "type", "source", "id", "time"];

/// `untemplated` are the channels that send the event itself.
pub fn rule(setting: &Setting, rules: &Rules, untemplated: &[&str]) -> Result<EventRule> {
    check_pattern(setting)?;
    let table = setting.table()?;
    check_quoting(setting, &table)?;
    table.allow(&[SETTINGS, steps::SETTINGS, TEMPLATES])?;

    let mut rule = EventRule::new(setting.key);
    rule.description = table.optional("description", Setting::text)?;
    rule.category = table.optional("category", |category| name(category, "a category"))?;
    rule.when = table.optional("when", |when| when.parse(Condition::compile))?;
    rule.critical = table.optional("critical", Setting::flag)?.unwrap_or_default();
    rule.expires = table.optional("expires", Setting::duration)?;
    rule.dedup = table.optional("dedup", dedup)?.unwrap_or(rule.dedup);
    rule.is_dedup_chosen = table.get("dedup").is_some();
    rule.digest = table.optional("digest", noise::digest)?;
    rule.throttle = table.optional("throttle", noise::throttle)?;
    rule.sensitive = table.optional("sensitive", Setting::flag)?.unwrap_or_default();
    rule.inbox_data = table.optional("inbox_data", |paths| path_list(paths, &["data"]))?.unwrap_or_default();
    if let Some(setting) = table.get("channels") {
        (rule.shared, rule.personal) = channels(&setting, rules)?;
        rule.endpoints = rule.shared.extract_if(.., |name| rules.goes_to_endpoints(name)).next();
    }
    steps::read(&table, &mut rule, rules)?;
    if let Some(digest) = table
        .get("digest")
        .filter(|_| rule.endpoints.is_some() && rule.personal.is_empty() && rule.shared.is_empty())
    {
        return Err(digest
            .error("endpoints are sent each event itself, and this type has no other channel; remove it"));
    }
    let personal = Vec::from_iter(rule.all_personal().cloned());
    rule.to =
        table.optional("to", |to| to.list(|setting| addressing(setting, &personal)))?.unwrap_or_default();
    rule.templates = templates(&table)?;
    for setting in table.optional("templates", Setting::table)?.iter().flat_map(Table::settings) {
        let named = || rule.all_channels();
        let used = || named().chain(named().flat_map(|channel| rules.fallbacks_of(channel)));
        let channel = used().find(|channel| channel.as_str() == setting.key).cloned().ok_or_else(|| {
            setting.error(format!(
                "not among this type's `channels` or their fallbacks; {}",
                suggest(setting.key, used().map(ChannelName::as_str))
            ))
        })?;
        if untemplated.contains(&setting.key) {
            return Err(
                setting.error("this channel sends the event itself, and uses no templates; remove them")
            );
        }
        let table = setting.table()?;
        table.allow(&[TEMPLATES])?;
        rule.channel_templates.insert(channel, templates(&table)?.or(&rule.templates));
    }
    let has_link = |rule: &EventRule| rule.reads("ack_url");
    if rules.public_url.is_none()
        && (has_link(&rule) || rule.steps.iter().any(|step| has_link(&rule.with_step(step))))
    {
        return Err(
            setting.error("`ack_url` needs Semel's own address; set `public_url` at the top of the file")
        );
    }
    Ok(rule)
}

fn name(setting: &Setting, what: &'static str) -> Result<String> {
    setting.parse(|text| check_name(what, text).map(|()| text.to_owned()))
}

pub fn addressing(setting: &Setting, personal: &[ChannelName]) -> Result<Addressing> {
    if !setting.is_table() {
        return addressee(setting).map(Addressing::from);
    }
    let table = setting.table()?;
    table.allow(&[&["id", "addresses"]])?;
    let mut addressing = Addressing { id: table.optional("id", addressee)?, ..Addressing::default() };
    let outside = || personal.iter().map(ChannelName::as_str).filter(|name| *name != INBOX);
    for address in table.optional("addresses", Setting::table)?.iter().flat_map(Table::settings) {
        if !outside().any(|name| name == address.key) {
            let suggestion = suggest(address.key, outside());
            return Err(
                address.error(format!("not among this type's channels that take an address; {suggestion}"))
            );
        }
        addressing.addresses.insert(ChannelName::trusted(address.key), addressee(&address)?);
    }
    if addressing.id.is_none() && addressing.addresses.is_empty() {
        return Err(setting.error("this names nobody; give it an `id` or `addresses`"));
    }
    Ok(addressing)
}

fn addressee(setting: &Setting) -> Result<Template> {
    let template = inline_template(setting, Markup::Plain)?;
    if template.is_personal() {
        return Err(
            setting.error("this chooses recipients, so it cannot see `recipient`; use `data` or `subject`")
        );
    }
    Ok(template)
}

fn check_pattern(setting: &Setting) -> Result<()> {
    check_name("a type", setting.key).map_err(|error| setting.error(error))?;
    if !is_pattern(setting.key) {
        return Err(setting.error("a `*` stands alone or after the last dot, as in \"github.*\""));
    }
    Ok(())
}

/// Unquoted, `[events.order.paid]` is a table `paid` inside the type `order`.
fn check_quoting(setting: &Setting, table: &Table) -> Result<()> {
    let is_stray = |setting: &Setting| {
        setting.is_table() && !SETTINGS.contains(&setting.key) && nearest(setting.key, TABLES).is_none()
    };
    match table.settings().into_iter().find(is_stray) {
        Some(stray) => Err(stray.error(format!(
            "unknown setting; if this is part of a type's name, quote the whole name: [events.\"{}.{}\"]",
            setting.key, stray.key
        ))),
        None => Ok(()),
    }
}

/// Those that take no recipient, and the personal ones.
pub fn channels(setting: &Setting, rules: &Rules) -> Result<(Vec<ChannelName>, Vec<ChannelName>)> {
    let known = || rules.channels.keys().map(ChannelName::as_str).chain([INBOX]);
    let mut seen = Vec::new();
    setting.list(|element| {
        let name = ChannelName::trusted(&element.text()?);
        if !known().any(|known| known == name.as_str()) {
            return Err(
                element.error(format!("unknown channel `{name}`; {}", suggest(name.as_str(), known())))
            );
        }
        if seen.contains(&name) {
            return Err(element.error(format!("`{name}` stands twice; keep one")));
        }
        seen.push(name);
        Ok(())
    })?;
    let is_shared = |name: &ChannelName| {
        rules.channels.get(name).is_some_and(|rule| !matches!(rule.reach, Reach::Personal(_)))
    };
    if seen.iter().filter(|name| rules.goes_to_endpoints(name)).count() > 1 {
        return Err(setting.error("two of these go to the same endpoints, which would hear twice; keep one"));
    }
    if seen.is_empty() {
        Err(setting.error("name at least one channel"))
    } else {
        Ok(seen.into_iter().partition(is_shared))
    }
}

fn dedup(setting: &Setting) -> Result<Option<Dedup>> {
    if !setting.is_table() {
        let is_on = setting
            .flag()
            .map_err(|_| setting.error("expected false, or a table such as { window = \"5m\" }"))?;
        return Ok(is_on.then(Dedup::default));
    }
    let table = setting.table()?;
    table.allow(&[&["window", "key_by", "ignore", "group", "on_change"]])?;
    let on_change = table.optional("on_change", key_fields)?;
    let fields = match (table.get("key_by"), table.get("ignore")) {
        (Some(_), Some(ignore)) => return Err(ignore.error("cannot stand together with `key_by`; keep one")),
        (Some(key_by), None) => key_fields(&key_by)?,
        (None, None) if on_change.is_some() => subject_alone(),
        (None, Some(ignore)) if on_change.is_some() => {
            return Err(
                ignore.error("cannot stand together with `on_change`, whose key is `subject` or `key_by`")
            );
        }
        (None, Some(ignore)) => KeyFields::all_but(path_list(&ignore, &KEY_ROOTS[..2])?),
        (None, None) => KeyFields::all_but(Vec::new()),
    };
    Ok(Some(Dedup {
        window: table.optional("window", Setting::duration_or_forever)?.unwrap_or(DEFAULT_WINDOW),
        fields,
        group: table.optional("group", |group| name(group, "a group"))?,
        on_change,
    }))
}

/// Required, since events without one would all count as states of the same thing.
fn subject_alone() -> KeyFields {
    KeyFields::only(vec![KeyField { path: Path::member("subject"), is_optional: false }])
}

pub fn key_fields(setting: &Setting) -> Result<KeyFields> {
    setting.list(key_field).map(KeyFields::only)
}

fn key_field(setting: &Setting) -> Result<KeyField> {
    let field = setting.parse(KeyField::parse)?;
    check_root(setting, &field.path, &KEY_ROOTS).map(|()| field)
}

fn path_list(setting: &Setting, roots: &[&str]) -> Result<Vec<Path>> {
    setting.list(|it| it.parse(Path::parse).and_then(|path| check_root(it, &path, roots).map(|()| path)))
}

fn check_root(setting: &Setting, path: &Path, roots: &[&str]) -> Result<()> {
    let root = path.root().unwrap_or_default();
    if !roots.contains(&root) {
        let suggestion = suggest(root, roots.iter().copied());
        return Err(
            setting.error(format!("a path cannot start with `{root}`; write `data.{path}`, or {suggestion}"))
        );
    }
    if root != "data" && path.steps().len() > 1 {
        return Err(
            setting.error(format!("`{root}` is plain text with nothing below it; write `{root}` alone"))
        );
    }
    Ok(())
}

pub fn templates(table: &Table) -> Result<Templates> {
    Ok(Templates {
        title: template(table, "title", Markup::Plain)?,
        body: template(table, "body", Markup::Plain)?,
        link: template(table, "link", Markup::Plain)?,
        html: template(table, "html", Markup::Html)?,
    })
}

fn inline_template(setting: &Setting, markup: Markup) -> Result<Template> {
    Template::compile(&setting.text()?, markup)
        .map_err(|error| setting.error_within(error.line, format!("the template is broken: {error}")))
}

fn template(table: &Table, key: &str, markup: Markup) -> Result<Option<Template>> {
    let compiled = match (table.get(key), table.get(&format!("{key}_file"))) {
        (None, None) => return Ok(None),
        (Some(_), Some(file)) => {
            return Err(file.error(format!("cannot stand together with `{key}`; keep one")));
        }
        (Some(inline), None) => inline_template(&inline, markup),
        (None, Some(file)) => {
            let ConfigFile { path, text } =
                ConfigFile::read(&file.path()?).map_err(|error| file.error(error))?;
            Template::compile(&text, markup).map_err(|error| {
                file.error(ConfigError {
                    file: path,
                    line: Some(error.line),
                    problem: format!("the template is broken: {error}"),
                })
            })
        }
    };
    compiled.map(Some)
}
