// Points the files that a Rust program opens at the input and the output of its run, and leaves
// undone what else it would do to them. Appended to the source, it stands in for `std` at the root
// of the crate.
mod std {
    pub use ::std::*;

    pub mod fs {
        pub use ::std::fs::*;
        use ::std::io::{Read, Result, Seek, SeekFrom, Write};
        use ::std::{fs, ops::Deref, path::Path};

        const DATA_ENDINGS: [&str; 6] = [".txt", ".in", ".inp", ".out", ".dat", ".ans"];
        const LOG_WORDS: [&str; 5] = ["log", "debug", "error", "trace", ".csv"];

        fn lower_case_name(path: &Path) -> String {
            let name = path.file_name().unwrap_or_default();
            name.to_string_lossy().to_lowercase()
        }

        /// A relative path is one of the program's data files, and so is any with such an ending.
        fn reading(path: &Path) -> &Path {
            let name = lower_case_name(path);
            if path.has_root() && !DATA_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
                return path;
            }
            let mut options = fs::OpenOptions::new();
            let list = options.create(true).append(true).open("gridfall-read.txt");
            let _ = list.and_then(|mut list| writeln!(list, "{}", path.display()));
            Path::new("gridfall-input.txt")
        }

        fn writing(path: &Path) -> &Path {
            let name = lower_case_name(path);
            if path.starts_with("/dev") {
                path
            } else if LOG_WORDS.iter().any(|word| name.contains(word)) {
                Path::new("gridfall-log.txt")
            } else {
                Path::new("gridfall-output.txt")
            }
        }

        pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
            fs::read(reading(path.as_ref()))
        }

        pub fn read_to_string(path: impl AsRef<Path>) -> Result<String> {
            fs::read_to_string(reading(path.as_ref()))
        }

        pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
            fs::write(writing(path.as_ref()), bytes)
        }

        pub fn copy(from: impl AsRef<Path>, _to: impl AsRef<Path>) -> Result<u64> {
            Ok(fs::metadata(from).map_or(0, |file| file.len()))
        }

        pub fn rename(_from: impl AsRef<Path>, _to: impl AsRef<Path>) -> Result<()> {
            Ok(())
        }

        pub fn remove_file(_path: impl AsRef<Path>) -> Result<()> {
            Ok(())
        }
        pub use self::{remove_file as create_dir, remove_file as create_dir_all};
        pub use self::{remove_file as remove_dir, remove_file as remove_dir_all};

        #[derive(Clone, Debug, Default)]
        pub struct OpenOptions {
            read: bool,
            write: bool,
            append: bool,
            truncate: bool,
        }

        impl OpenOptions {
            pub fn new() -> OpenOptions {
                OpenOptions::default()
            }

            pub fn read(&mut self, read: bool) -> &mut OpenOptions {
                self.read = read;
                self
            }

            pub fn write(&mut self, write: bool) -> &mut OpenOptions {
                self.write = write;
                self
            }

            pub fn append(&mut self, append: bool) -> &mut OpenOptions {
                self.append = append;
                self
            }

            pub fn truncate(&mut self, truncate: bool) -> &mut OpenOptions {
                self.truncate = truncate;
                self
            }

            /// A file that is written to is always made.
            pub fn create(&mut self, _create: bool) -> &mut OpenOptions {
                self
            }

            pub fn create_new(&mut self, _create_new: bool) -> &mut OpenOptions {
                self
            }

            pub fn open(&self, path: impl AsRef<Path>) -> Result<File> {
                if !self.write && !self.append {
                    return File::open(path);
                }
                let mut real = fs::OpenOptions::new();
                real.read(self.read).write(true).create(true);
                real.append(self.append).truncate(self.truncate);
                real.open(writing(path.as_ref())).map(File)
            }
        }

        #[derive(Debug)]
        pub struct File(fs::File);

        impl File {
            pub fn open(path: impl AsRef<Path>) -> Result<File> {
                fs::File::open(reading(path.as_ref())).map(File)
            }

            pub fn create(path: impl AsRef<Path>) -> Result<File> {
                fs::File::create(writing(path.as_ref())).map(File)
            }

            pub fn create_new(path: impl AsRef<Path>) -> Result<File> {
                File::create(path)
            }

            pub fn options() -> OpenOptions {
                OpenOptions::new()
            }
        }

        impl Deref for File {
            type Target = fs::File;

            fn deref(&self) -> &fs::File {
                &self.0
            }
        }

        impl Read for File {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                self.0.read(buffer)
            }
        }

        impl Seek for File {
            fn seek(&mut self, to: SeekFrom) -> Result<u64> {
                self.0.seek(to)
            }
        }

        impl Write for File {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                self.0.write(bytes)
            }

            fn flush(&mut self) -> Result<()> {
                self.0.flush()
            }
        }
    }
}
