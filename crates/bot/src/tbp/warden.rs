//! Seeing to it that a program, and all that it starts, ends when we do, however we end.
//!
//! None of our code runs when we are killed, so the system must notice. It closes our handles, and a warden is a handle
//! whose closing ends the program.

use std::io;
use std::process::{Child, Command};

/// Dropping it ends the program.
#[cfg(unix)]
pub(super) struct Warden(Child);

#[cfg(unix)]
impl Warden {
    /// Waits for the end of its input, and then kills the program, any process group that the program has made, and its
    /// own group, in which the program starts. It is given only the program's id, never its command.
    const SCRIPT: &str = "trap '' HUP INT QUIT TERM; read id; read _; kill -s KILL -- ${id:+$id -$id} 0";

    pub fn new() -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", Self::SCRIPT]).env_clear().process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    /// The program is out of the terminal's process group, so Ctrl-C is never taken for its crash.
    pub fn start(&mut self, command: &mut Command) -> io::Result<Child> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;

        let child = command.process_group(self.0.id().cast_signed()).spawn()?;
        if let Some(input) = &mut self.0.stdin {
            input.write_all(format!("{}\n", child.id()).as_bytes())?;
        }
        Ok(child)
    }
}

#[cfg(unix)]
impl Drop for Warden {
    fn drop(&mut self) {
        self.0.stdin = None;
        // It has ended within a moment, unless the program has stopped its whole group.
        super::process::wait_until(super::process::LINGER, || !matches!(self.0.try_wait(), Ok(None)));
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Dropping it ends the program.
#[cfg(windows)]
pub(super) struct Warden(win32job::Job);

#[cfg(windows)]
impl Warden {
    pub fn new() -> io::Result<Self> {
        let mut limits = win32job::ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        win32job::Job::create_with_limit_info(&limits).map(Self).map_err(io::Error::other)
    }

    /// The program has no console, so Ctrl-C is never taken for its crash.
    pub fn start(&mut self, command: &mut Command) -> io::Result<Child> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;

        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        match self.0.assign_process(child.as_raw_handle() as isize) {
            Err(error) if child.try_wait()?.is_none() => child.kill().and(Err(io::Error::other(error))),
            _ => Ok(child),
        }
    }
}
