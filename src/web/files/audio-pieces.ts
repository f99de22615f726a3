/** Cuts a compressed recording into short files, without decoding it. */
import {
  ADTS,
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  FLAC,
  FlacOutputFormat,
  Input,
  MATROSKA,
  MP3,
  Mp3OutputFormat,
  MP4,
  Mp4OutputFormat,
  OGG,
  Output,
  QTFF,
  WEBM,
  WebMOutputFormat,
  type AudioCodec,
  type EncodedPacket,
  type InputAudioTrack,
  type OutputFormat,
} from 'mediabunny';

const PIECE_SECONDS = 20;
/** A lossy decoder needs some packets before it gives the true sound. */
const RUN_UP_SECONDS = 1;

/** For each codec, the kind of file in which the most browsers decode it. */
const CONTAINERS: Partial<Record<AudioCodec, new () => OutputFormat>> = {
  flac: FlacOutputFormat,
  mp3: Mp3OutputFormat,
  aac: Mp4OutputFormat,
  opus: WebMOutputFormat,
  vorbis: WebMOutputFormat,
};

export interface AudioPiece {
  readonly file: ArrayBuffer;
  /** The end of the piece before, with which this one begins, as a file of its own. */
  readonly runUp?: ArrayBuffer;
  /** Where it ends in the recording. */
  readonly endSeconds: number;
}

async function fileOf(
  packets: readonly EncodedPacket[],
  track: InputAudioTrack,
  codec: AudioCodec,
  format: OutputFormat,
): Promise<ArrayBuffer> {
  const decoderConfig = (await track.getDecoderConfig()) ?? undefined;
  const output = new Output({ format, target: new BufferTarget() });
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  await output.start();
  const start = packets[0]?.timestamp ?? 0;
  for (const packet of packets)
    await source.add(packet.clone({ timestamp: packet.timestamp - start }), { decoderConfig });
  await output.finalize();
  return output.target.buffer as ArrayBuffer;
}

async function* cut(
  track: InputAudioTrack,
  pack: (packets: readonly EncodedPacket[]) => Promise<ArrayBuffer>,
): AsyncGenerator<AudioPiece> {
  let packets: EncodedPacket[] = [];
  let runUp: ArrayBuffer | undefined;
  let [cutSeconds, endSeconds] = [0, 0];
  for await (const packet of new EncodedPacketSink(track).packets()) {
    if (endSeconds - cutSeconds >= PIECE_SECONDS) {
      yield { file: await pack(packets), runUp, endSeconds };
      cutSeconds = endSeconds;
      packets = packets.filter(
        ({ timestamp, duration }) => timestamp + duration > cutSeconds - RUN_UP_SECONDS,
      );
      runUp = await pack(packets);
    }
    packets.push(packet);
    endSeconds = packet.timestamp + packet.duration;
  }
  yield { file: await pack(packets), runUp, endSeconds };
}

/** Undefined for a kind of file or a codec that cannot be cut. */
export async function cutAudio(bytes: Uint8Array): Promise<AsyncIterable<AudioPiece> | undefined> {
  const formats = [FLAC, MP4, QTFF, OGG, WEBM, MATROSKA, MP3, ADTS];
  const input = new Input({ source: new BufferSource(bytes), formats });
  const track = (await input.canRead()) && (await input.getPrimaryAudioTrack());
  const codec = track && (await track.getCodec());
  const Container = codec && CONTAINERS[codec];
  if (!Container) return undefined;
  return cut(track, (packets) => fileOf(packets, track, codec, new Container()));
}
