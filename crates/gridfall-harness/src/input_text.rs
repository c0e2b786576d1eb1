//! An input that has yet to be read.

use gridfall_model::{Note, Parsed, ReadError};

/// The bytes of an input, and who wants to hear of the text that is passed over.
#[derive(Clone, Copy)]
pub struct InputText<'a> {
    /// The input as it was saved.
    pub bytes: &'a [u8],
    /// Called as soon as the input has been read.
    pub on_note: &'a dyn Fn(&Note),
}

impl<'a> InputText<'a> {
    /// An input whose notes nobody wants.
    pub fn quiet(bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> InputText<'a> {
        InputText {
            bytes: bytes.as_ref(),
            on_note: &|_| (),
        }
    }

    /// Runs one of the model's readers, and passes on its notes.
    pub fn read<T>(
        self,
        reader: impl FnOnce(&[u8]) -> Result<Parsed<T>, ReadError>,
    ) -> Result<T, ReadError> {
        let parsed = reader(self.bytes)?;
        parsed.notes.iter().for_each(self.on_note);
        Ok(parsed.value)
    }
}
