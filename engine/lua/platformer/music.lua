-- All the music is one bell, at different pitches. Notes are semitones from A.

local music = {}

local CHORDS = { { -12, -5, 0, 3 }, { -16, -9, -4, 0 }, { -9, -5, -2, 3 }, { -14, -7, -2, 2 } }
local PATTERN = { 1, 2, 3, 4, 3, 2 }

local function bell(d, note)
  return d:load("sounds/bell.wav"):pitch(2 ^ (note / 12))
end

--- Plays for as long as the game runs. The notification node outlives every scene.
function music.start(d)
  d:start(d:notification_node(), function()
    while true do
      for _, chord in ipairs(CHORDS) do
        for _, place in ipairs(PATTERN) do
          d:play(bell(d, chord[place]):volume(0.4):bus("Music"))
          wait(0.4)
        end
      end
    end
  end)
end

--- Rings some notes, one quickly after another.
function music.chime(d, notes)
  d:start(d:notification_node(), function()
    for _, note in ipairs(notes) do
      d:play(bell(d, note))
      wait(0.08)
    end
  end)
end

return music
