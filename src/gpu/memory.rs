//! Estimates how large a field the device can hold. No graphics API tells the free memory.

use super::Gpu;
use crate::cpu::{free_bytes, largest_square};
use crate::life::Size;

/// What we offer on a device whose memory is unknown.
const CAUTIOUS_BYTES: u64 = 2 << 30;
/// What we still try on such a device, if asked.
const HOPEFUL_BYTES: u64 = 96 << 30;

impl Gpu {
    /// An estimate of the largest square field.
    pub fn largest_field(&self) -> Size {
        largest_in(self.known_bytes().unwrap_or(CAUTIOUS_BYTES))
    }

    /// Beyond this many bytes, a field is refused without trying. A driver that overcommits would grant
    /// them, and the system would end the program when it touched them.
    pub(super) fn byte_limit(&self) -> u64 {
        self.known_bytes().unwrap_or(HOPEFUL_BYTES)
    }

    fn known_bytes(&self) -> Option<u64> {
        let bytes = if self.is_software() { free_bytes() } else { device_bytes(self) };
        bytes.map(|bytes| bytes / 10 * 8)
    }
}

/// Vulkan's largest heap on the device, or Direct3D's budget for this process.
#[cfg(not(target_vendor = "apple"))]
fn device_bytes(gpu: &Gpu) -> Option<u64> {
    const DEVICE_LOCAL: u32 = 1;
    #[cfg(windows)]
    // SAFETY: the handle belongs to a live adapter, and the query changes nothing.
    if let Some(adapter) = unsafe { gpu.adapter.as_hal::<wgpu::hal::api::Dx12>() } {
        // The default segment group is the local one.
        return adapter.raw_adapter().query_video_memory_info(Default::default()).ok().map(|it| it.Budget);
    }
    // SAFETY: the handles belong to a live adapter, and the query changes nothing.
    let memory = unsafe {
        let adapter = gpu.adapter.as_hal::<wgpu::hal::api::Vulkan>()?;
        let instance = adapter.shared_instance().raw_instance();
        instance.get_physical_device_memory_properties(adapter.raw_physical_device())
    };
    let heaps = memory.memory_heaps_as_slice().iter();
    heaps.filter(|heap| heap.flags.as_raw() & DEVICE_LOCAL != 0).map(|heap| heap.size).max()
}

/// What Metal says the device can use without slowing down.
#[cfg(target_vendor = "apple")]
fn device_bytes(gpu: &Gpu) -> Option<u64> {
    use objc2_metal::MTLDevice;
    // SAFETY: the handle belongs to a live device, and the query changes nothing.
    let device = unsafe { gpu.device.as_hal::<wgpu::hal::api::Metal>() }?;
    Some(device.raw_device().recommendedMaxWorkingSetSize())
}

/// The largest square at a byte and a quarter per cell, and a little for the halos.
pub(super) fn largest_in(bytes: u64) -> Size {
    largest_square(bytes / 128 * 100)
}
