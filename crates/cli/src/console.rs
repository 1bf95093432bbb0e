//! Windows' console, which the commands need and the window does not.
//!
//! This is a console program, since a shell waits for no other sort and so would lose its output and status. Started
//! from Explorer, it is given a console of its own, and the window closes that.
#![expect(unsafe_code, reason = "the standard library has none of these calls")]

use std::io::{IsTerminal, stderr, stdin, stdout};
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Closes the console if no other program shares it. Says whether errors now have nowhere to be read.
pub fn close_if_own() -> bool {
    // SAFETY: there is room for one id. The result counts them all.
    if unsafe { GetConsoleProcessList(&mut 0, 1) } != 1 {
        return false;
    }
    let loses_errors = stderr().is_terminal();
    let streams = [
        (STD_INPUT_HANDLE, stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, stdout().is_terminal()),
        (STD_ERROR_HANDLE, loses_errors),
    ];
    // SAFETY: a standard handle may be null. One that was left to dangle could come to mean a file.
    unsafe {
        for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
            SetStdHandle(stream, null_mut());
        }
        FreeConsole();
    }
    loses_errors
}

/// Shows an error in a box, until it is dismissed.
pub fn alert(message: &str) {
    let text: Vec<_> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both texts end in a NUL.
    unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Minoforge"), MB_ICONERROR) };
}
