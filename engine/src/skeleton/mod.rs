//! Skeletal animation: images and meshes on bones, from DragonBones files or described in code.
//!
//! A [`Rig`] is the asset, and a [`Skeleton`] the node that shows one. Its animations are played as any others are, with
//! [`Director::play_animation`](crate::Director::play_animation). The rest of this module describes a rig in code.
//!
//! ```no_run
//! # use proscenium::prelude::*;
//! # fn add(d: &mut Director, scene: Id) -> Result<()> {
//! let dragon = d.add(scene, Skeleton::new(d.load("dragon_ske.json")?).at([400.0, 100.0]));
//! d.play_animation(dragon, "walk")?;
//! # Ok(()) }
//! ```

mod assemble;
mod build;
pub(crate) mod commands;
mod controls;
#[cfg(feature = "skeleton")]
mod dragon_bones;
mod figure;
mod hanging;
mod ik;
mod limits;
mod mix;
mod model;
mod names;
mod nesting;
mod order;
mod playing;
mod pose;
mod reach;
mod rig;
mod steering;
mod track;
mod visual;

pub use build::{Bone, Ik, Key, Part, RigBuilder, Timeline};
pub use rig::Rig;
pub use visual::Skeleton;
