//! From Luau's source text to bytecode.

use mlua::chunk::Compiler;

/// What this compiler has made. Luau trusts bytecode, so nothing else is ever loaded.
#[derive(Debug)]
pub(crate) struct Bytecode(Vec<u8>);

impl Bytecode {
    /// An error is a line number, a colon and a message.
    pub fn of(text: &str) -> Result<Self, String> {
        // Level 2 would fold `math.sin(1)` with the platform's own library.
        let compiler = Compiler::new().set_optimization_level(1).set_debug_level(1);
        compiler.compile(text).map(Self).map_err(|error| match error {
            mlua::Error::SyntaxError { message, .. } => message,
            other => other.to_string(),
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}
