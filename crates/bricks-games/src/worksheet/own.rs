//! The exercises that replace dealt ones, as a link holds them: `3.table:{2,5,7}(19)~sum:nim(3,4)`.
//! One with no number is in every version.

use std::fmt;

use super::Kind;

#[derive(Clone)]
pub(super) struct Own {
    pub version: Option<u32>,
    pub kind: Kind,
    pub text: String,
}

#[derive(Clone, Default)]
pub(super) struct OwnList(pub Vec<Own>);

impl OwnList {
    /// The entries that can be read, and the others.
    pub fn read(list: &str) -> (Self, Vec<&str>) {
        let read = |entry: &str| {
            let (place, text) = entry.split_once(':')?;
            let (version, kind) = match place.trim().split_once('.') {
                Some((version, kind)) => (Some(version.parse().ok()?), kind),
                None => (None, place.trim()),
            };
            Some(Own { version, kind: Kind::named(kind)?, text: text.to_owned() })
        };
        let entries = || list.split('~').filter(|entry| !entry.trim().is_empty());
        let unread = entries().filter(|entry| read(entry).is_none());
        (Self(entries().filter_map(read).collect()), unread.collect())
    }

    pub fn get(&self, version: u32, kind: Kind) -> Option<&Own> {
        let find = |version| self.0.iter().rfind(|own| own.kind == kind && own.version == version);
        find(Some(version)).or_else(|| find(None))
    }

    /// Makes room for an exercise in one version, or in all.
    pub fn clear(&mut self, version: Option<u32>, kind: Kind) {
        self.0.retain(|own| own.kind != kind || (version.is_some() && own.version != version));
    }
}

impl fmt::Display for OwnList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Own { version, kind, text }) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "~" })?;
            version.map_or(Ok(()), |version| write!(f, "{version}."))?;
            write!(f, "{}:{text}", kind.name())?;
        }
        Ok(())
    }
}
