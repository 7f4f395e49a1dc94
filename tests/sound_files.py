"""Makes small MIDI files, SoundFonts and MP3 files for the tests, and listens to what is played."""
import array
import math
import struct
import subprocess
import sys
import wave
from collections.abc import Iterator

RATE = 44100


def midi(*tracks: str, division: int = 96) -> bytes:
    """Each track is its events in hexadecimal. At the usual tempo, `60` ticks are half a second."""
    bodies = [bytes.fromhex(track + " 00ff2f00") for track in tracks]
    return (b"MThd" + struct.pack(">IHHH", 6, len(tracks) > 1, len(tracks), division)
            + b"".join(b"MTrk" + struct.pack(">I", len(body)) + body for body in bodies))


def chunk(name: bytes, body: bytes) -> bytes:
    return name + struct.pack("<I", len(body)) + body + bytes(len(body) % 2)


def sound_font(pitches: tuple[int, ...] = (441, 882), more: bytes = b"") -> bytes:
    """Program N loops a sine wave, of which the A above middle C plays `pitches[N]` hertz.

    `more` is generators for each instrument."""
    loop_mode, recording, instrument = 54, 53, 41
    points = presets = preset_generators = instruments = generators = recordings = b""
    preset_zones = zones = b""
    for number, hertz in enumerate(pitches + (0,)):
        presets += struct.pack("<20sHHH12x", b"preset", number, 0, number)
        preset_zones += struct.pack("<HH", number, 0)
        preset_generators += struct.pack("<HH", instrument, number)
        instruments += struct.pack("<20sH", b"instrument", number)
        zones += struct.pack("<HH", len(generators) // 4, 0)
        generators += more + struct.pack("<HHHH", loop_mode, 1, recording, number)
        start = len(points) // 2
        recordings += struct.pack("<20sIIIIIBbHH", b"sine", start, start + 300, start + 100,
                                  start + 200, RATE, 69, 0, 0, 1)
        points += array.array("h", (round(30000 * math.sin(math.tau * hertz * i / RATE))
                                    for i in range(300))).tobytes() + bytes(92)
    tables = {b"phdr": presets, b"pbag": preset_zones, b"pmod": bytes(10),
              b"pgen": preset_generators, b"inst": instruments, b"ibag": zones, b"imod": bytes(10),
              b"igen": generators, b"shdr": recordings}
    return chunk(b"RIFF", b"sfbk"
                 + chunk(b"LIST", b"INFO" + chunk(b"ifil", struct.pack("<HH", 2, 1)))
                 + chunk(b"LIST", b"sdta" + chunk(b"smpl", points))
                 + chunk(b"LIST", b"pdta" + b"".join(chunk(*table) for table in tables.items())))


def varied_midi_files() -> Iterator[bytes]:
    note = "00904564 60804500"
    yield midi(note)
    yield midi("00ff5103061a80 60b06f00", f"00c049 00b0407f {note} 00e00050 0007 00 60b04000")
    yield midi(f"00f00a4110421240007f0041f7 00f00a411042124011150218f7 {note}")
    yield midi(f"00b06500 006400 00060c {note}", division=0xE728)
    yield chunk(b"RIFF", b"RMID" + chunk(b"data", midi(note)))


def varied_sound_fonts() -> Iterator[bytes]:
    yield sound_font()
    settings = {5: 50, 7: 300, 8: 6000, 9: 100, 11: 2000, 17: -200, 34: -3000, 38: 0, 57: 1}
    yield sound_font(more=b"".join(struct.pack("<Hh", *setting) for setting in settings.items()))


def varied_mp3_files() -> Iterator[bytes]:
    points = array.array("h", (round(9000 * math.sin(i / 9)) for i in range(9000))).tobytes()
    for options in ("-m m -b 64", "-V 9 --id3v2-only --tt song", "-t --resample 11.025 --tt song"):
        yield subprocess.run(["lame", "--quiet", "-r", *options.split(), "-", "-"], input=points,
                             capture_output=True, check=True).stdout


def hertz_at(left: "array.array[int]", seconds: float) -> int:
    """Over a tenth of a second; 0 for silence."""
    part = left[round(seconds * RATE):round((seconds + 0.1) * RATE)]
    rises = [i + part[i] / (part[i] - part[i + 1])
             for i in range(len(part) - 1) if part[i] < 0 <= part[i + 1]]
    if max(part) < 50 or len(rises) < 2:
        return 0
    return round(RATE * (len(rises) - 1) / (rises[-1] - rises[0]))


def main(command: str, path: str, *words: str) -> None:
    """midi FILE TRACK..., font FILE HERTZ..., or hear FILE.wav SECONDS..."""
    if command == "hear":
        with wave.open(path) as sound:
            left = array.array("h", sound.readframes(sound.getnframes()))[::2]
        print(*(hertz_at(left, float(word)) for word in words))
        return
    with open(path, "wb") as file:
        file.write(midi(*words) if command == "midi" else sound_font(tuple(map(int, words))))


if __name__ == "__main__":
    main(*sys.argv[1:])
