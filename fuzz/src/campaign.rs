//! A long run in the current folder, which goes on after a panic. All its times are processor time, so a busy machine
//! neither shortens it nor makes an input seem slow.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{panic, process, thread};

use cpu_time::ProcessTime;

/// An input that takes this long is kept as a finding.
const SLOW: Duration = Duration::from_secs(2);
/// One that takes this long ends the process.
const STUCK: Duration = Duration::from_secs(10);

pub struct Campaign {
    seconds: u64,
    /// The seconds of earlier processes.
    earlier: u64,
    executions: AtomicU64,
    /// The input being run, for when the process dies of it.
    current: File,
    began: Mutex<Option<ProcessTime>>,
    /// The last panic's place, as a file's name, and its message.
    panic: Mutex<(String, String)>,
}

impl Campaign {
    pub fn resume(seconds: u64) -> Self {
        let progress = fs::read_to_string("progress").unwrap();
        let (earlier, executions) = progress.trim().split_once(' ').unwrap();
        Self {
            seconds,
            earlier: earlier.parse().unwrap(),
            executions: AtomicU64::new(executions.parse().unwrap()),
            current: File::create("current").unwrap(),
            began: Mutex::default(),
            panic: Mutex::default(),
        }
    }

    /// Notes panics and progress from now on, and ends the run when the time is up or an input is stuck.
    pub fn watch(&'static self) {
        panic::set_hook(Box::new(|panic| {
            let place = panic.location().unwrap();
            let file: Vec<_> = place.file().rsplit('/').take(3).collect();
            *self.panic.lock().unwrap() = (format!("{}-{}", file.join("-"), place.line()), panic.to_string());
        }));
        thread::spawn(|| {
            loop {
                thread::sleep(Duration::from_secs(1));
                let used = self.earlier + ProcessTime::now().as_duration().as_secs();
                let progress = format!("{used} {}\n", self.executions.load(Ordering::Relaxed));
                fs::write("progress.new", progress)
                    .and_then(|()| fs::rename("progress.new", "progress"))
                    .unwrap();
                match *self.began.lock().unwrap() {
                    Some(began) if began.elapsed() > STUCK => {
                        eprintln!("An input has taken {STUCK:?}.");
                        process::abort();
                    }
                    // libFuzzer takes an exit for a crash, but ends by itself once there is its `-stop_file`.
                    _ if used >= self.seconds => fs::write("done", "the time is up").unwrap(),
                    _ => {}
                }
            }
        });
    }

    pub fn run(&self, target: fn(&[u8]), input: &[u8]) {
        self.current.write_all_at(input, 0).and_then(|()| self.current.set_len(input.len() as u64)).unwrap();
        let began = ProcessTime::now();
        *self.began.lock().unwrap() = Some(began);
        if panic::catch_unwind(|| target(input)).is_err() {
            let (place, message) = &*self.panic.lock().unwrap();
            keep(&format!("panic-{place}"), input, message);
        } else if began.elapsed() > SLOW {
            keep(
                &format!("slow-{}", self.executions.load(Ordering::Relaxed)),
                input,
                &format!("{:?}", began.elapsed()),
            );
        }
        *self.began.lock().unwrap() = None;
        self.executions.fetch_add(1, Ordering::Relaxed);
    }
}

/// Of the inputs with one name, the shortest is kept.
fn keep(name: &str, input: &[u8], why: &str) {
    let path = format!("findings/{name}");
    if !fs::metadata(&path).is_ok_and(|known| known.len() <= input.len() as u64) {
        fs::write(&path, input).and_then(|()| fs::write(format!("{path}.txt"), why)).unwrap();
    }
}
