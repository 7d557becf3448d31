//! Estimates how large a field the device can hold. No graphics API tells the free memory.

use super::tuning::DeviceClass;
use crate::cpu::{free_bytes, largest_square};
use crate::life::Size;
use crate::platform::IS_BROWSER;

/// What we offer on a device whose memory is unknown.
const OFFERED_BYTES: u64 = 2 << 30;
/// What we offer where the device only draws. A generation of a larger soup would hold up the picture.
pub const LARGEST_ON_THE_CPU: Size = Size::square(4096);
/// What we still try on such a device, if asked.
const MOST_TRIED_BYTES: u64 = 96 << 30;

pub fn largest_field(device: &wgpu::Device, adapter: &wgpu::Adapter) -> Size {
    largest_in(usable_bytes(device, adapter).unwrap_or(OFFERED_BYTES))
}

/// Beyond this many bytes, a field is refused without trying. A driver that overcommits would grant
/// them, and the system would end the program when it touched them.
pub fn byte_limit(device: &wgpu::Device, adapter: &wgpu::Adapter) -> u64 {
    usable_bytes(device, adapter).unwrap_or(MOST_TRIED_BYTES)
}

fn usable_bytes(device: &wgpu::Device, adapter: &wgpu::Adapter) -> Option<u64> {
    #[cfg(test)]
    if adapter.get_info().backend == wgpu::Backend::Noop {
        return None;
    }
    let is_software = DeviceClass::of(&adapter.get_info()) == DeviceClass::Software;
    let bytes = if is_software && !IS_BROWSER { free_bytes() } else { device_bytes(device, adapter) };
    bytes.map(|bytes| bytes / 10 * 8)
}

/// Vulkan's largest heap on the device, or Direct3D's budget for this process.
#[cfg(not(any(target_vendor = "apple", target_family = "wasm")))]
fn device_bytes(_: &wgpu::Device, adapter: &wgpu::Adapter) -> Option<u64> {
    const DEVICE_LOCAL: u32 = 1;
    #[cfg(windows)]
    // SAFETY: the handle belongs to a live adapter, and the query changes nothing.
    if let Some(adapter) = unsafe { adapter.as_hal::<wgpu::hal::api::Dx12>() } {
        // The default segment group is the local one.
        return adapter.raw_adapter().query_video_memory_info(Default::default()).ok().map(|it| it.Budget);
    }
    // SAFETY: the handles belong to a live adapter, and the query changes nothing.
    let memory = unsafe {
        let adapter = adapter.as_hal::<wgpu::hal::api::Vulkan>()?;
        let instance = adapter.shared_instance().raw_instance();
        instance.get_physical_device_memory_properties(adapter.raw_physical_device())
    };
    let heaps = memory.memory_heaps_as_slice().iter();
    heaps.filter(|heap| heap.flags.as_raw() & DEVICE_LOCAL != 0).map(|heap| heap.size).max()
}

/// What Metal says the device can use without slowing down.
#[cfg(target_vendor = "apple")]
fn device_bytes(device: &wgpu::Device, _: &wgpu::Adapter) -> Option<u64> {
    use objc2_metal::MTLDevice;
    // SAFETY: the handle belongs to a live device, and the query changes nothing.
    let device = unsafe { device.as_hal::<wgpu::hal::api::Metal>() }?;
    Some(device.raw_device().recommendedMaxWorkingSetSize())
}

/// A browser does not tell, so the machine's memory has to stand in. A copy of a larger field would hardly fit the page's own 4 GiB.
#[cfg(target_family = "wasm")]
fn device_bytes(_: &wgpu::Device, _: &wgpu::Adapter) -> Option<u64> {
    Some((crate::platform::machine_bytes() / 4).min(OFFERED_BYTES))
}

/// The largest square at a byte and a quarter per cell, and a little for the halos.
pub fn largest_in(bytes: u64) -> Size {
    largest_square(bytes / 128 * 100)
}
