-- lists: a binary heap worked through small helper functions. Prints a checksum.
-- It counts from 1, as Lua's arrays do, and halves as pickup's peer does.
local ROUNDS, SIZE = 100, 5000
local heap, count, seed, score = {}, 0, 1, 0

local function draw()
  seed = (seed * 75 + 74) % 65537
  return seed
end

local function less(a, b) return heap[a] < heap[b] end

local function swap(a, b) heap[a], heap[b] = heap[b], heap[a] end

local function add(item)
  count = count + 1
  heap[count] = item
  local at = count
  while at > 1 do
    local parent = (at - at % 2) / 2
    if not less(at, parent) then break end
    swap(at, parent)
    at = parent
  end
end

local function take()
  swap(1, count)
  local least, at = heap[count], 1
  heap[count] = nil
  count = count - 1
  while at * 2 <= count do
    local child = at * 2
    if child < count and less(child + 1, child) then child = child + 1 end
    if not less(child, at) then break end
    swap(at, child)
    at = child
  end
  return least
end

for _ = 1, ROUNDS do
  for _ = 1, SIZE do add(draw()) end
  for _ = 1, SIZE do score = (score * 3 + take()) % 1000003 end
end
print(score)
