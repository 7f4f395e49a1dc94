-- machines: guards, one coroutine each, step a state machine in every frame. Prints the score.
local GUARDS, FRAMES = 2000, 2000
local RESTING, WALKING, STRIKING = 0, 1, 2
local score, alarm = 0, 0

local function think(self, pace)
  local state = self.state
  if state == RESTING then
    self.timer = self.timer + 1
    if self.timer > pace + alarm then self.state, self.timer = WALKING, 0 end
  elseif state == WALKING then
    self.place = self.place + pace
    if self.place % 16 < pace then self.state = STRIKING end
  else
    score, self.state = score + self.place % 5, RESTING
  end
end

local guards = {}
for i = 0, GUARDS - 1 do
  local self = { state = RESTING, timer = 0, place = 0, pace = i % 7 + 1 }
  guards[i + 1] = coroutine.wrap(function()
    while true do
      think(self, self.pace)
      coroutine.yield()
    end
  end)
end
for f = 0, FRAMES - 1 do
  alarm = f % 11
  for i = 1, GUARDS do guards[i]() end
end
print(score)
