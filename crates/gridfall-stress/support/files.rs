// Points the files that a Rust program opens at the input and the output of its run.
// Appended to the source, it stands in for `std` at the root of the crate.
mod std {
    pub use ::std::*;

    pub mod fs {
        pub use ::std::fs::*;
        use ::std::io::{Read, Result, Write};
        use ::std::{fs, path::Path};

        /// A relative path is one of the program's data files, and so is any with such an ending.
        fn redirected(path: &Path, writes: bool) -> &Path {
            let ending = path.extension().and_then(|it| it.to_str()).unwrap_or("");
            if path.has_root() && !["txt", "in", "inp", "out", "dat", "ans"].contains(&ending) {
                return path;
            }
            if writes {
                return Path::new("gridfall-output.txt");
            }
            let list = OpenOptions::new()
                .create(true)
                .append(true)
                .open("gridfall-read.txt");
            let _ = list.and_then(|mut list| writeln!(list, "{}", path.display()));
            Path::new("gridfall-input.txt")
        }

        pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
            fs::read(redirected(path.as_ref(), false))
        }

        pub fn read_to_string(path: impl AsRef<Path>) -> Result<String> {
            fs::read_to_string(redirected(path.as_ref(), false))
        }

        pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
            fs::write(redirected(path.as_ref(), true), bytes)
        }

        #[derive(Debug)]
        pub struct File(fs::File);

        impl File {
            pub fn open(path: impl AsRef<Path>) -> Result<File> {
                fs::File::open(redirected(path.as_ref(), false)).map(File)
            }

            pub fn create(path: impl AsRef<Path>) -> Result<File> {
                fs::File::create(redirected(path.as_ref(), true)).map(File)
            }
        }

        impl Read for File {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                self.0.read(buffer)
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
