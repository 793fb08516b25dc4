//! Making a copy of this program that knows it is a game.

use super::in_file;
use proscenium::Result;

/// Its last byte is 1 in a packed game. One that has lost its archive, to a download that broke off or to `strip`, can
/// then say so.
static MARK: [u8; 32] = *b"Does Proscenium carry a game? \x7f\0";

/// macOS kills a program whose signed bytes have changed.
pub const CAN_BE_MARKED: bool = !cfg!(target_vendor = "apple");

/// The compiler must not take the mark's value from the source.
fn mark() -> &'static [u8; 32] {
    std::hint::black_box(&MARK)
}

pub fn is_marked() -> bool {
    mark().ends_with(&[1])
}

/// Whether a file that starts so is a program: ELF, PE, Mach-O, or Mach-O for several processors.
pub fn is_executable(start: [u8; 4]) -> bool {
    matches!(&start, b"\x7fELF" | [b'M', b'Z', ..] | b"\xcf\xfa\xed\xfe" | b"\xca\xfe\xba\xbe")
}

/// The bytes that a packed game starts with.
pub fn copy_for_game() -> Result<Vec<u8>> {
    let program = std::env::current_exe()?;
    let mut bytes = std::fs::read(&program).map_err(in_file(&program))?;
    if CAN_BE_MARKED {
        let start = memchr::memmem::find(&bytes, mark()).ok_or("it is compressed or changed, and cannot be copied");
        bytes[start.map_err(in_file(&program))? + MARK.len() - 1] = 1;
    }
    if let Some(subsystem) = windows_subsystem(&mut bytes) {
        // IMAGE_SUBSYSTEM_WINDOWS_GUI, with which no console opens beside the game.
        *subsystem = 2u16.to_le_bytes();
    }
    Ok(bytes)
}

/// The field `Subsystem`, if this is a Windows executable.
fn windows_subsystem(bytes: &mut [u8]) -> Option<&mut [u8; 2]> {
    let header = u32::from_le_bytes(*bytes.get(0x3c..)?.first_chunk()?) as usize;
    if !bytes.starts_with(b"MZ") || !bytes.get(header..)?.starts_with(b"PE\0\0") {
        return None;
    }
    // After the signature and the file header, it lies 68 bytes into the optional header.
    bytes.get_mut(header + 4 + 20 + 68..)?.first_chunk_mut()
}
