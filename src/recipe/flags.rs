//! The syntax of an option's flag, which the command and the studio's links share.

use clap::{Arg, ArgAction, ArgMatches};

use super::setting::Setting;

impl Setting {
    /// The option's flag, without help or default. It needs the feature `cli` or `editor`.
    pub fn flag(&'static self) -> Arg {
        let (name, british) = (self.name(), self.name().replace("color", "colour"));
        let flag = Arg::new(name)
            .long(name)
            .short((name == "order").then_some('k'))
            .aliases((british != name).then_some(british))
            .action(ArgAction::Append)
            .value_name(self.placeholder().unwrap_or("on|off"));
        if self.stands_alone() {
            flag.num_args(0..=1).default_missing_value("on")
        } else {
            flag.allow_hyphen_values(!matches!(self.placeholder(), Some("FILE" | "COLORS")))
        }
    }

    /// The name and value of each [`flag`](Self::flag) among `matches`, once for each time that it was given.
    pub fn given_in(matches: &ArgMatches) -> Vec<(&'static str, &str)> {
        let values = |name| matches.try_get_many::<String>(name).ok().flatten().into_iter().flatten();
        let given = |name| values(name).map(move |value| (name, value.as_str()));
        Self::all().map(Self::name).flat_map(given).collect()
    }

    /// Whether the flag may have no value, which means `on`.
    pub(crate) fn stands_alone(&self) -> bool {
        self.placeholder().is_none() || self.keywords().contains(&"on")
    }
}
