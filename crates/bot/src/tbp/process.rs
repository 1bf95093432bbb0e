//! A running program, and the threads that read and write for it, so that nothing it does can make us wait.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use minoforge_rules::Fault;

use super::message::{Order, Reply};
use super::warden::Warden;
use super::{Lapse, Program, excerpt};

/// The bytes that a program may write with no answer among them, within [`FLOOD_TIME`]; and the longest line.
const FLOOD: usize = 1 << 20;
const FLOOD_TIME: Duration = Duration::from_secs(5);
/// Orders that may wait, besides those that the pipe holds. That is over five seconds of a new start on every frame.
const BACKLOG: usize = 1024;
/// Replies that may wait, as they do through a pause. Each may be as long as a line.
const UNHEARD: usize = 4;
/// The bytes of standard error that are kept.
const TAIL: usize = 4096;
/// How long a program has to obey `quit`.
const GRACE: Duration = Duration::from_millis(200);
/// How long the end of a process and the closing of its pipes may lie apart.
pub(super) const LINGER: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_millis(10);

const NOT_READING: &str = "stopped reading its input";

type Heard = Result<Reply, Lapse>;

/// Dropping it ends the program.
pub(super) struct Process {
    orders: SyncSender<String>,
    heard: Receiver<Heard>,
    output: Arc<Mutex<Output>>,
    /// Last, so that no thread is still waiting to be heard when it is dropped.
    _keeper: Keeper,
}

/// What the program has written lately.
struct Output {
    bytes: usize,
    since: Instant,
    /// The end of its standard error.
    errors: Vec<u8>,
}

/// The thread that watches the program and ends it.
struct Keeper {
    dismissal: Option<mpsc::Sender<()>>,
    /// There if we are to wait for the end.
    thread: Option<JoinHandle<()>>,
}

/// What that thread watches.
struct Watched {
    child: Child,
    warden: Option<Warden>,
    writer: JoinHandle<()>,
    reader: JoinHandle<()>,
    drainer: JoinHandle<()>,
    output: Arc<Mutex<Output>>,
}

impl Process {
    /// Starts it. With `waits`, it has ended by the time that a drop returns; otherwise a moment later.
    pub fn start(program: &Program, waits: bool) -> Result<Self, Fault> {
        let cannot = |error: io::Error, fix: &str| {
            // A replay may keep the message as a forfeit's, so the folders are left to the fix.
            let name = program.file().file_name().unwrap_or_default().display();
            Fault::new(
                format!("cannot start the bot `{name}`: {error}"),
                format!("`{}` was tried; {fix}", program.file().display()),
            )
        };
        let mut warden =
            Warden::new().map_err(|error| cannot(error, "the system could not set a watch on it"))?;
        let mut command = program.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = warden.start(&mut command).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                cannot(error, "give its path, such as `tbp:./my-bot`, and quote a path that has spaces")
            }
            _ => cannot(error, "name a program that you may run; a script may need `tbp:python3 bot.py`"),
        })?;
        Self::attend(child, warden, waits).map_err(|error| cannot(error, "run fewer bots at once"))
    }

    fn attend(mut child: Child, warden: Warden, waits: bool) -> io::Result<Self> {
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let ((orders, to_write), (tell, heard)) = (mpsc::sync_channel(BACKLOG), mpsc::sync_channel(UNHEARD));
        let output = Arc::new(Mutex::new(Output { bytes: 0, since: Instant::now(), errors: Vec::new() }));
        let watched = Watched {
            child,
            warden: Some(warden),
            writer: thread::Builder::new().spawn(move || write(stdin, &to_write))?,
            reader: listen(&output, &tell, |output, tell| read(stdout, output, tell))?,
            drainer: listen(&output, &tell, |output, _| drain(stderr, output))?,
            output: output.clone(),
        };
        let (dismissal, dismissed) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || watched.keep(&dismissed, &tell))?;
        let keeper = Keeper { dismissal: Some(dismissal), thread: waits.then_some(thread) };
        Ok(Self { orders, heard, output, _keeper: keeper })
    }

    pub fn send(&self, order: &Order<'_>) -> Result<(), Lapse> {
        match self.orders.try_send(order.line()) {
            Err(TrySendError::Full(_)) => Err(Lapse::new(NOT_READING)),
            // Whether it has crashed or only closed its input is soon heard.
            Ok(()) | Err(TrySendError::Disconnected(_)) => Ok(()),
        }
    }

    /// Its next message, if one comes within this time.
    pub fn hear(&self, within: Duration) -> Result<Option<Reply>, Lapse> {
        match self.heard.recv_timeout(within) {
            Ok(heard) => heard.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Lapse::new("has ended")),
        }
    }

    /// It has given an answer that was asked for, so what it has written until now is no flood.
    pub fn has_answered(&self) {
        lock(&self.output).bytes = 0;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // One that is not reading is ended all the same.
        let _ = self.send(&Order::Quit);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.dismissal = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Watched {
    fn keep(mut self, dismissed: &Receiver<()>, tell: &SyncSender<Heard>) {
        let lapse = loop {
            if dismissed.recv_timeout(GLANCE) != Err(RecvTimeoutError::Timeout) {
                wait_until(GRACE, || self.has_exited());
                break None;
            }
            if self.has_exited() || self.reader.is_finished() || self.writer.is_finished() {
                break self.post_mortem(dismissed);
            }
        };
        self.warden = None;
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
        if let Some(lapse) = lapse {
            let _ = tell.send(Err(lapse));
        }
    }

    fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Why it can be talked to no more; `None` if nobody wants to know.
    fn post_mortem(&mut self, dismissed: &Receiver<()>) -> Option<Lapse> {
        let is_dismissed = || dismissed.try_recv() == Err(mpsc::TryRecvError::Disconnected);
        wait_until(LINGER, || self.has_exited() || is_dismissed());
        if is_dismissed() {
            wait_until(GRACE, || self.has_exited());
            return None;
        }
        let Ok(Some(status)) = self.child.try_wait() else {
            return Some(Lapse::new(if self.reader.is_finished() {
                "closed its output"
            } else {
                NOT_READING
            }));
        };
        // Its children may be keeping its pipes open.
        self.warden = None;
        wait_until(LINGER, || self.reader.is_finished() && self.drainer.is_finished());
        let how = if status.success() {
            "quit in the middle of the game".to_owned()
        } else {
            format!("crashed ({status})")
        };
        Some(Lapse(match lock(&self.output).last_error() {
            Some(line) => format!("{how}, saying `{line}`"),
            None => how,
        }))
    }
}

impl Output {
    fn count(&mut self, bytes: usize, stream: &str) -> Result<(), Lapse> {
        if self.since.elapsed() > FLOOD_TIME {
            (self.bytes, self.since) = (0, Instant::now());
        }
        self.bytes += bytes;
        if self.bytes > FLOOD {
            return Err(Lapse(format!(
                "flooded its {stream}, with over {} MiB between two answers",
                FLOOD >> 20
            )));
        }
        Ok(())
    }

    fn last_error(&self) -> Option<String> {
        // A program written in Rust ends each panic with the same advice.
        let says_why = |line: &&str| !line.trim().is_empty() && !line.contains("RUST_BACKTRACE");
        String::from_utf8_lossy(&self.errors).lines().rfind(says_why).map(excerpt)
    }
}

fn lock(output: &Mutex<Output>) -> MutexGuard<'_, Output> {
    output.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a thread that reads one of the program's streams, and tells of any lapse that it finds there.
fn listen(
    output: &Arc<Mutex<Output>>,
    tell: &SyncSender<Heard>,
    read: impl FnOnce(&Mutex<Output>, &SyncSender<Heard>) -> Result<(), Lapse> + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    let (output, tell) = (output.clone(), tell.clone());
    thread::Builder::new().spawn(move || {
        if let Err(lapse) = read(&output, &tell) {
            // Nothing listens once the game is over.
            let _ = tell.send(Err(lapse));
        }
    })
}

fn write(mut stdin: ChildStdin, lines: &Receiver<String>) {
    while lines.recv().is_ok_and(|line| stdin.write_all(line.as_bytes()).is_ok()) {}
}

fn read(stdout: ChildStdout, output: &Mutex<Output>, tell: &SyncSender<Heard>) -> Result<(), Lapse> {
    let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
    // A line that is cut short here is a flood by itself.
    while let Ok(bytes @ 1..) = stdout.by_ref().take(FLOOD as u64 + 1).read_until(b'\n', &mut line) {
        lock(output).count(bytes, "output")?;
        if Reply::read(&line)?.is_some_and(|reply| tell.send(Ok(reply)).is_err()) {
            break;
        }
        line.clear();
    }
    Ok(())
}

fn drain(mut stderr: ChildStderr, output: &Mutex<Output>) -> Result<(), Lapse> {
    let mut chunk = [0; TAIL];
    while let Ok(bytes @ 1..) = stderr.read(&mut chunk) {
        let mut output = lock(output);
        output.count(bytes, "standard error")?;
        output.errors.extend(&chunk[..bytes]);
        let extra = output.errors.len().saturating_sub(TAIL);
        output.errors.drain(..extra);
    }
    Ok(())
}

/// Waits until it is so, or for this long.
pub(super) fn wait_until(most: Duration, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() && started.elapsed() < most {
        thread::sleep(Duration::from_millis(1));
    }
}
