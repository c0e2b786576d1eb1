//! Headless Chromium, worked through its DevTools protocol with real keys and a real pointer. All
//! tests share one start of it, and take turns.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::find_program;

const BROWSERS: &[&str] = &["chromium", "chromium-browser", "google-chrome"];
/// The protocol runs on descriptors 3 and 4, and the browser ends when they close. It does not
/// start as root with its sandbox on.
const LAUNCH: &str = r#"
profile=$(mktemp -d)
[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
"$@" --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update \
    --remote-debugging-pipe --user-data-dir="$profile" 3<&0 4>&1 >/dev/null 2>&1
rm -rf "$profile"
"#;
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) const DESK: (u32, u32) = (1280, 800);
/// What a phone's browser leaves of its screen, upright and on its side.
pub(crate) const PHONES: [(u32, u32); 2] = [(375, 630), (667, 320)];

static BROWSER: LazyLock<Option<Mutex<Browser>>> = LazyLock::new(|| {
    let named = env::var_os("GRIDFALL_BROWSER").map(PathBuf::from);
    Some(Mutex::new(Browser::start(
        &named.or_else(|| find_program(BROWSERS))?,
    )))
});

struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
}

impl Browser {
    fn start(program: &Path) -> Browser {
        let mut process = (Command::new("sh").args(["-c", LAUNCH, "sh"]).arg(program))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut browser = Browser {
            replies: BufReader::new(process.stdout.take().unwrap()),
            process,
            session: None,
        };
        let clipboard = json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] });
        browser.call("Browser.grantPermissions", clipboard);
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        browser.call("Page.enable", json!({}));
        let probe = json!({ "source": include_str!("probe.js") });
        browser.call("Page.addScriptToEvaluateOnNewDocument", probe);
        browser
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({ "id": 1, "method": method, "params": params });
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        let requests = self.process.stdin.as_mut().unwrap();
        requests
            .write_all(format!("{request}\0").as_bytes())
            .unwrap();
        let mut reply = self.read_until(|message| message["id"] == 1);
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    fn read_until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "the browser has ended");
            let message = serde_json::from_slice(&bytes).unwrap();
            if is_wanted(&message) {
                return message;
            }
        }
    }

    fn visit(&mut self, url: &str) {
        self.call("Page.navigate", json!({ "url": url }));
        self.read_until(|message| message["method"] == "Page.loadEventFired");
    }
}

/// The browser's one tab. Scripts that are run in it can use the functions of `probe.js`.
pub(crate) struct Tab(MutexGuard<'static, Browser>);

impl Tab {
    /// A page on a desk's screen, or nothing if there is no browser. `name` may end in `#frame`.
    pub(crate) fn open(name: &str, html: &str) -> Option<Tab> {
        let browser = BROWSER.as_ref()?.lock();
        let mut tab = Tab(browser.unwrap_or_else(PoisonError::into_inner));
        // The pages are kept there, to be looked at when a test fails.
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let (stem, fragment) = name.split_at(name.find('#').unwrap_or(name.len()));
        let file = folder.join(format!("{stem}.html"));
        fs::write(&file, html).unwrap();
        tab.0.visit("about:blank");
        tab.resize(DESK);
        tab.prefer_motion("reduce");
        tab.0.visit(&format!("file://{}{fragment}", file.display()));
        tab.settle();
        Some(tab)
    }

    pub(crate) fn resize(&mut self, (width, height): (u32, u32)) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.0.call("Emulation.setDeviceMetricsOverride", screen);
        self.settle();
    }

    pub(crate) fn prefer_motion(&mut self, value: &str) {
        let media = json!({ "features": [{ "name": "prefers-reduced-motion", "value": value }] });
        self.0.call("Emulation.setEmulatedMedia", media);
    }

    /// Waits for the layout, and fails if a script has.
    fn settle(&mut self) {
        assert_eq!(self.get::<Vec<String>>("window.settled?.() ?? []"), [""; 0]);
    }

    pub(crate) fn get<T: DeserializeOwned>(&mut self, script: &str) -> T {
        let params = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let mut reply = self.0.call("Runtime.evaluate", params);
        assert!(reply["exceptionDetails"].is_null(), "{script}: {reply}");
        serde_json::from_value(reply["result"]["value"].take()).expect(script)
    }

    /// The text of everything that a selector matches.
    pub(crate) fn texts(&mut self, selector: &str) -> Vec<String> {
        self.get(&format!("all({selector:?}).map((it) => it.textContent)"))
    }

    pub(crate) fn text(&mut self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    /// Whether the first match can be seen whole, without scrolling.
    pub(crate) fn sees(&mut self, selector: &str) -> bool {
        self.get(&format!("sees({selector:?})"))
    }

    /// The frame on show, from 1.
    pub(crate) fn frame(&mut self) -> usize {
        self.get("Number(all('input')[0].value) + 1")
    }

    pub(crate) fn wait_for(&mut self, condition: &str) {
        let started = Instant::now();
        while !self.get::<bool>(condition) {
            assert!(started.elapsed() < PATIENCE, "never true: {condition}");
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Presses keys, named as in a keyboard event. `ㅋ` is the Z key in Hangul mode.
    pub(crate) fn press(&mut self, keys: &[&str]) {
        for &key in keys {
            let (code, number) = match key {
                "ㅋ" => ("KeyZ", 0),
                "ArrowDown" => (key, 40),
                _ => (key, 0),
            };
            for kind in ["rawKeyDown", "keyUp"] {
                let event = json!({ "type": kind, "key": key, "code": code, "windowsVirtualKeyCode": number });
                self.0.call("Input.dispatchKeyEvent", event);
            }
        }
        self.settle();
    }

    pub(crate) fn click(&mut self, selector: &str) {
        self.drag(selector, (0.0, 0.0));
    }

    /// Presses in the middle of the first match, moves so many pixels, and lets go.
    pub(crate) fn drag(&mut self, selector: &str, (right, down): (f64, f64)) {
        let (x, y): (f64, f64) = self.get(&format!("middleOf({selector:?})"));
        for (kind, x, y) in [
            ("mousePressed", x, y),
            ("mouseMoved", x + right, y + down),
            ("mouseReleased", x + right, y + down),
        ] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.0.call("Input.dispatchMouseEvent", event);
        }
        self.settle();
    }

    /// The role and the name of each control and picture, as a screen reader is told them.
    pub(crate) fn spoken(&mut self) -> Vec<String> {
        let tree = self.0.call("Accessibility.getFullAXTree", json!({}));
        let nodes = tree["nodes"].as_array().unwrap().iter();
        let named = nodes.filter_map(|node| {
            let role = node["role"]["value"].as_str()?;
            let name = node["name"]["value"].as_str()?;
            let is_told = ["button", "slider", "image", "combobox", "group"].contains(&role);
            is_told.then(|| format!("{role}: {name}"))
        });
        let mut named: Vec<_> = named.collect();
        named.sort();
        named
    }
}
