//! The system's default sound device. `start` has it ask `render` for mono samples, until what it returns is dropped.

use std::error::Error;

#[cfg(not(windows))]
pub fn start(mut render: impl FnMut(&mut [f32]) + Send + 'static) -> Result<impl Sized, Box<dyn Error>> {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::backend::Backend;
    use maudio::context::ContextBuilder;
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    // The null backend never fails, so it would hide that nothing is heard.
    let backends = Backend::ALL.iter().copied().filter(|backend| *backend != Backend::Null);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut builder = DeviceBuilder::playback().f32();
    let mut device = builder
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, samples| render(samples))?;
    device.device_start()?;
    Ok(device)
}

#[cfg(windows)]
pub fn start(mut render: impl FnMut(&mut [f32]) + Send + 'static) -> Result<impl Sized, Box<dyn Error>> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    use cpal::{BufferSize, StreamConfig};

    let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
    let config =
        StreamConfig { channels: 1, sample_rate: super::note::RATE as u32, buffer_size: BufferSize::Default };
    // A stream that has failed asks for no more samples, and is replaced for that.
    let stream = device.build_output_stream(config, move |samples, _| render(samples), drop, None)?;
    stream.play()?;
    Ok(stream)
}
