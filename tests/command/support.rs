use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const BAYESREEL: &str = env!("CARGO_BIN_EXE_bayesreel");
pub const HOSTILE_LABEL: &str = r"</text><script>alert(1)</script> & 50% $5 x_1 \relax";

/// An empty folder to run in.
pub struct Sandbox(tempfile::TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code(), out, err }
    }
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn fails(&self, status: i32, parts: &[&str]) {
        let said = format!("{}{}", self.out, self.err);
        assert!(
            self.status == Some(status) && parts.iter().all(|part| said.contains(part)),
            "wanted {status} and {parts:?}, got {:?}:\n{said}",
            self.status
        );
    }
}

/// Splits at spaces, except inside single quotes.
pub fn words(line: &str) -> Vec<&str> {
    line.split('\'')
        .enumerate()
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(words(arguments)).current_dir(self.0.path());
        command
    }

    pub fn tool(&self, program: &str, arguments: &str) -> Ran {
        self.command(program, arguments).output().unwrap_or_else(|cause| panic!("{program}: {cause}")).into()
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.tool(BAYESREEL, arguments)
    }

    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        self.run(arguments).ok()
    }

    #[track_caller]
    pub fn table(&self, flags: &str) -> serde_json::Value {
        serde_json::from_str(&self.ok(&format!("table --format json {flags}"))).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Every file below a folder, hidden ones too.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in std::fs::read_dir(self.path(folder)).into_iter().flatten() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let path = format!("{folder}/{name}");
            if self.path(&path).is_dir() {
                files.extend(self.files(&path).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
            } else {
                files.insert(name, self.read(&path));
            }
        }
        files
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        self.files(folder).into_keys().collect()
    }

    pub fn png(&self, name: &str) -> Image {
        let mut reader = png::Decoder::new(std::io::Cursor::new(self.read(name))).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut samples).unwrap();
        let pixels = samples
            .chunks(info.color_type.samples())
            .map(|pixel| [pixel[0], pixel[1], pixel[2], *pixel.get(3).unwrap_or(&255)]);
        Image { width: info.width as usize, pixels: pixels.collect() }
    }

    /// Calls `each` with what a viewer shows at every frame, and returns the delays and the looping.
    pub fn gif(&self, name: &str, mut each: impl FnMut(usize, &Image)) -> (Vec<u16>, gif::Repeat) {
        let bytes = self.read(name);
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        let width = usize::from(decoder.width());
        let mut shown = Image { width, pixels: vec![[0; 4]; width * usize::from(decoder.height())] };
        let mut delays = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert!(frame.palette.is_none() && frame.dispose == gif::DisposalMethod::Keep);
            for (y, row) in frame.buffer.as_chunks::<4>().0.chunks(frame.width.into()).enumerate() {
                let start = (y + usize::from(frame.top)) * width + usize::from(frame.left);
                shown.pixels[start..]
                    .iter_mut()
                    .zip(row)
                    .filter(|(_, new)| new[3] > 0)
                    .for_each(|(old, new)| *old = *new);
            }
            each(delays.len(), &shown);
            delays.push(frame.delay);
        }
        (delays, decoder.repeat())
    }
}

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

pub fn rgba(hex: u32) -> [u8; 4] {
    (hex << 8 | 0xff).to_be_bytes()
}

impl Image {
    pub fn psnr(&self, other: &Self) -> f64 {
        assert_eq!((self.width, self.pixels.len()), (other.width, other.pixels.len()));
        let squares = self
            .pixels
            .iter()
            .zip(&other.pixels)
            .flat_map(|(a, b)| (0..3).map(|i| u64::from(a[i].abs_diff(b[i])).pow(2)));
        10.0 * (255.0 * 255.0 * 3.0 * self.pixels.len() as f64 / squares.sum::<u64>() as f64).log10()
    }

    /// The column and row of each pixel of exactly this colour.
    pub fn places(&self, hex: u32) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.pixels
            .iter()
            .enumerate()
            .filter(move |(_, pixel)| **pixel == rgba(hex))
            .map(|(index, _)| (index % self.width, index / self.width))
    }
}

#[track_caller]
pub fn assert_near(found: &serde_json::Value, wanted: f64) {
    assert!((found.as_f64().unwrap() - wanted).abs() < 1e-8, "{found}, not {wanted}");
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    panic!("it never happened");
}

/// Halves the size, since rasterisers differ in how they smooth an edge but not in where it is.
pub fn halved(image: &Image) -> Image {
    let rows = image.pixels.chunks_exact(2 * image.width);
    let mean = |rows: &[[u8; 4]], x: usize| {
        std::array::from_fn(|i| {
            ([x, x + 1, x + image.width, x + image.width + 1].map(|at| u32::from(rows[at][i])).iter().sum::<u32>() / 4)
                as u8
        })
    };
    Image {
        width: image.width / 2,
        pixels: rows.flat_map(|rows| (0..image.width / 2).map(move |x| mean(rows, 2 * x))).collect(),
    }
}
