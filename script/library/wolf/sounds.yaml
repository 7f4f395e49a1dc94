# Music, background sounds and effects by WOLF's file names and rows.

library: wolf

variables:
  music_row: -1
  ambient_row: -1
  late_sounds: {list: late_sound}

records:
  late_sound:
    fields: {file: "", volume: 0, pitch: 0, due: 0}

commons:
  # "" if the game has no such file.
  sound_named:
    params: {file: ""}
    returns: text
    do:
      - let: key = file_key(file)
      - for: listed
        in: sounds
        do:
          - if: listed.key == key
            then:
              - return: listed.name
      - return: '""'

  # WOLF takes 0 for the usual.
  percent:
    params: {value: 0, low: 0, high: 200}
    returns: int
    do:
      - if: value == 0
        then:
          - return: 100
      - return: clamp(value, low, high)

  play_sound:
    params: {file: "", volume: 100, pitch: 100, delay: 0}
    do:
      - if: delay > 0
        then:
          - call: push(late_sounds, late_sound(file, volume, pitch, world_frame + delay))
      - elif: sound_named(file) != ""
        then:
          - sound: ${sound_named(file)}
            volume: percent(volume)
            pitch: percent(pitch, 25, 400)

  play_sound_row:
    params: {row: 0, delay: 0}
    do:
      - if: row >= 0 and row < len(listed_sounds)
        then:
          - let: listed = listed_sounds[row]
          - call: play_sound(listed.file, listed.volume, listed.pitch, delay)

  step_sounds:
    do:
      - for: late
        in: late_sounds
        do:
          - if: late.due <= world_frame
            then:
              - call: remove(late_sounds, find(late_sounds, late))
              - call: play_sound(late.file, late.volume, late.pitch)

  play_music:
    params: {file: "", volume: 100, pitch: 100, frames: 0}
    do:
      - set: music_row = -1
      - music: ${sound_named(file)}
        volume: percent(volume)
        pitch: percent(pitch, 25, 400)
        frames: duration(frames)

  play_music_row:
    params: {row: 0, frames: 0}
    do:
      - if: row >= 0 and row < len(listed_music)
        then:
          - call: play_music(listed_music[row].file, listed_music[row].volume, listed_music[row].pitch, frames)
          - set: music_row = row
        else:
          - call: stop_music(frames)

  stop_music:
    params: {frames: 0}
    do:
      - call: play_music("", frames = frames)

  # WOLF has one background sound at a time.
  play_ambient:
    params: {file: "", volume: 100, pitch: 100, frames: 0}
    do:
      - set: ambient_row = -1
      - ambient: ${sound_named(file)}
        volume: percent(volume)
        pitch: percent(pitch, 25, 400)
        frames: duration(frames)
        alone: true

  play_ambient_row:
    params: {row: 0, frames: 0}
    do:
      - if: row >= 0 and row < len(listed_ambience)
        then:
          - let: listed = listed_ambience[row]
          - call: play_ambient(listed.file, listed.volume, listed.pitch, frames)
          - set: ambient_row = row
        else:
          - call: stop_ambient(frames)

  stop_ambient:
    params: {frames: 0}
    do:
      - call: play_ambient("", frames = frames)

  # The file of the music that plays, which a map may have started.
  playing_file:
    returns: text
    do:
      - for: listed
        in: sounds
        do:
          - if: listed.name == music.name
            then:
              - return: listed.key
      - return: '""'
