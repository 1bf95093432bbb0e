//! Changes by path.

use std::collections::BTreeSet;
use std::ops::Bound;
use std::rc::Rc;

use toml::{Table, Value};

use super::changes::{Old, pair};
use super::outline::{Form, ROOT};
use super::plan::{Fate, Plan};
use super::spell;
use crate::{Fault, dotted};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Many changes to one text, which is parsed once. Paths are those of the text as it was given.
///
/// ```
/// use minoforge_rules::edit::Batch;
///
/// let mut batch = Batch::new("a = 1 # one\nb = [2]\n")?;
/// batch.set(&["a"], &5.into())?;
/// batch.set_text(&["b", "0"], "0x10")?;
/// assert_eq!(batch.finish(), "a = 5 # one\nb = [0x10]\n");
/// # Ok::<(), minoforge_rules::Fault>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    plan: Plan,
    root: Rc<Value>,
    changed: BTreeSet<Vec<String>>,
    has_mark: bool,
    lacks_last_newline: bool,
}

impl Batch {
    /// A batch with no changes yet.
    ///
    /// # Errors
    ///
    /// If the text is not TOML.
    pub fn new(text: &str) -> Result<Self, Fault> {
        let root =
            text.parse::<Table>().map_err(|error| Fault::new(error.message(), "mend the TOML text first"))?;
        let bare = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        let plan = Plan::new(bare);
        Ok(Self {
            has_mark: bare.len() < text.len(),
            lacks_last_newline: bare.len() < plan.text.len(),
            plan,
            root: Rc::new(root.into()),
            changed: BTreeSet::new(),
        })
    }

    /// Sets a value, changing only the parts that differ.
    ///
    /// # Errors
    ///
    /// If the batch has already changed any of it.
    pub fn set(&mut self, path: &[impl AsRef<str>], value: &Value) -> Result<(), Fault> {
        let root = self.root.clone();
        let trail = self.trail(&root, path);
        let (old, missing) = (trail[trail.len() - 1], &path[trail.len() - 1..]);
        match (old.value, missing) {
            (Value::Table(_), [key, inner @ ..]) => {
                self.claim(&path[..trail.len()])?;
                let has_heading = matches!(self.plan.form(old.place), Form::Section { .. } | Form::Implied);
                match path.split_last() {
                    Some((last, table))
                        if has_heading
                            && !inner.is_empty()
                            && trail.iter().all(|old| old.value.is_table()) =>
                    {
                        self.plan.add_section(
                            old.place,
                            vec![format!("[{}]", dotted(table)), pair(&[last], &spell(value))],
                        );
                    }
                    _ => self.plan.add(old.place, &[key], &spell(&nested(inner, value))),
                }
            }
            (Value::Array(_), [index, ..]) if index.as_ref().parse::<usize>().is_ok() => {
                return Err(absent(path));
            }
            _ if path.is_empty() && !value.is_table() => return Err(absent(path)),
            _ => {
                let mut new = nested(missing, value);
                // One `[[table]]` cannot become something else while the others stay.
                let in_repeated = matches!(self.plan.form(old.parent), Form::Repeated) && !new.is_table();
                let depth = trail.len() - 1 - usize::from(in_repeated);
                self.claim(&path[..depth])?;
                if in_repeated {
                    let mut list = trail[depth].value.clone();
                    list[self.index_of(old)] = new;
                    new = list;
                }
                self.plan.change(trail[depth], &new);
            }
        }
        Ok(())
    }

    /// Replaces a value that exists, and is not under a heading of its own, by this TOML.
    ///
    /// # Errors
    ///
    /// If there is no such value, or the spelling is not TOML.
    pub fn set_text(&mut self, path: &[impl AsRef<str>], spelling: &str) -> Result<(), Fault> {
        if let Err(error) = spelling.parse::<Value>() {
            return Err(Fault::new(
                format!("the new `{}` is not TOML: {}", dotted(path), error.message()),
                "",
            ));
        }
        let root = self.root.clone();
        let old = self.trail(&root, path).get(path.len()).copied();
        let old =
            old.filter(|old| old.place != ROOT && !matches!(self.plan.form(old.parent), Form::Repeated));
        let old = old.ok_or_else(|| absent(path))?;
        self.claim(path)?;
        self.plan.replace(old, spelling.to_owned());
        Ok(())
    }

    /// The changed text.
    pub fn finish(self) -> String {
        let newline = self.plan.newline;
        let text = self.plan.finish();
        let text = text.strip_suffix(newline).filter(|_| self.lacks_last_newline).unwrap_or(&text);
        [if self.has_mark { BYTE_ORDER_MARK } else { "" }, text].concat()
    }

    /// Like [`Self::set`], but a new value is given by dotted keys in the nearest table that there is.
    pub(super) fn set_dotted(&mut self, path: &[impl AsRef<str>], value: &Value) -> Result<(), Fault> {
        let root = self.root.clone();
        let trail = self.trail(&root, path);
        let (old, missing) = (trail[trail.len() - 1], &path[trail.len() - 1..]);
        if missing.is_empty() || !old.value.is_table() {
            return self.set(path, value);
        }
        self.claim(&path[..trail.len()])?;
        self.plan.add(old.place, missing, &spell(value));
        Ok(())
    }

    /// Like [`Self::set`], but a new table gets a heading of its own, unless it would be inside brackets.
    pub(super) fn set_section(&mut self, path: &[impl AsRef<str>], table: &Table) -> Result<(), Fault> {
        let root = self.root.clone();
        let trail = self.trail(&root, path);
        let is_open =
            |old: &Old<'_>| old.value.is_table() && !matches!(self.plan.form(old.place), Form::Group(_));
        let headed = trail
            .iter()
            .rfind(|old| matches!(self.plan.form(old.place), Form::Section { .. } | Form::Implied));
        let Some(outer) = headed.filter(|_| trail.len() <= path.len() && trail.iter().all(is_open)) else {
            return self.set(path, &table.clone().into());
        };
        self.claim(&path[..trail.len()])?;
        let lines = table.iter().map(|(key, value)| pair(&[key], &spell(value)));
        self.plan
            .add_section(outer.place, [format!("[{}]", dotted(path))].into_iter().chain(lines).collect());
        Ok(())
    }

    /// The text with a key spelt anew. Its table must not have that name, and it must be the only change.
    pub(super) fn rename(mut self, path: &[impl AsRef<str>], name: &str) -> Result<String, Fault> {
        let root = self.root.clone();
        let old = self.trail(&root, path).get(path.len()).copied().ok_or_else(|| absent(path))?;
        for span in self.plan.outline.places[old.place].keys.clone() {
            self.plan.splice(span, dotted(&[name]));
        }
        Ok(self.finish())
    }

    /// Removes a value and the tables that this leaves empty. It must be the only change.
    pub(super) fn remove(&mut self, path: &[impl AsRef<str>]) {
        let root = self.root.clone();
        let trail = self.trail(&root, path);
        let mut trail = trail.get(..=path.len()).unwrap_or_default();
        while let [.., outer, parent, _] = trail
            && outer.value.is_table()
            && parent.value.as_table().is_some_and(|table| table.len() == 1)
        {
            trail = &trail[..trail.len() - 1];
        }
        match trail {
            [.., list, _] if list.value.as_array().is_some_and(|items| items.len() == 1) => {
                self.plan.change(*list, &Value::Array(Vec::new()));
            }
            [.., _, old] => self.plan.dismiss(old.place, Fate::Removed),
            _ => {}
        }
    }

    /// The values from the root along a path, as far as they exist.
    fn trail<'a>(&self, root: &'a Value, path: &[impl AsRef<str>]) -> Vec<Old<'a>> {
        let mut keys = path.iter();
        let root = Old { place: ROOT, value: root, parent: ROOT };
        std::iter::successors(Some(root), |&old| self.plan.child(old, keys.next()?.as_ref())).collect()
    }

    fn index_of(&self, old: Old<'_>) -> usize {
        self.plan.outline.places[old.parent]
            .children
            .values()
            .take_while(|&&other| other != old.place)
            .count()
    }

    fn claim(&mut self, path: &[impl AsRef<str>]) -> Result<(), Fault> {
        let path: Vec<String> = path.iter().map(|key| key.as_ref().to_owned()).collect();
        let mut later = self.changed.range::<[String], _>((Bound::Included(&path[..]), Bound::Unbounded));
        if later.next().is_some_and(|other| other.starts_with(&path))
            || (0..path.len()).any(|depth| self.changed.contains(&path[..depth]))
        {
            return Err(Fault::new(format!("`{}` is changed twice", dotted(&path)), ""));
        }
        self.changed.insert(path);
        Ok(())
    }
}

/// A value inside one table for each key.
fn nested(keys: &[impl AsRef<str>], value: &Value) -> Value {
    keys.iter()
        .rev()
        .fold(value.clone(), |inner, key| Table::from_iter([(key.as_ref().to_owned(), inner)]).into())
}

fn absent(path: &[impl AsRef<str>]) -> Fault {
    Fault::new(format!("there is no `{}` to change", dotted(path)), "")
}
