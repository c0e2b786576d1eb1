use serde::Serialize;

/// A table with a title, such as a study group's index. All of its text stays text.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Table {
    /// What it is a table of.
    pub title: String,
    /// Sentences to go below it. A note with several lines, such as a compiler's message, keeps its
    /// layout.
    pub notes: Vec<String>,
    /// The heading of each column.
    pub headings: Vec<String>,
    /// The rows. The first entry of each is its heading.
    pub rows: Vec<Vec<Entry>>,
}

/// One cell of a [`Table`].
#[derive(Clone, Debug, Default, Serialize)]
pub struct Entry {
    /// What it says.
    pub text: String,
    /// What it adds below that, such as a verdict's cause.
    pub detail: Option<String>,
    /// The file that it leads to: a path from the page's folder with `/` between its parts, as it
    /// is on the disk and not as in an address.
    pub link: Option<String>,
    /// How it is coloured.
    pub tone: Tone,
}

/// Whether an [`Entry`] is good news.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// Neither.
    #[default]
    Plain,
    /// A pass.
    Good,
    /// A failure.
    Bad,
}
