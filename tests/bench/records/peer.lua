local ROUNDS, STEPS = 60, 40
local goods = {"potion", "ether", "key", "bomb", "arrow", "herb", "gem"}
local walkers, cells, bag, score = {}, {}, {}, 0

for i = 0, 999 do
  walkers[i + 1] = {x = i % 97, y = i % 89, hp = 100, good = goods[i % 7 + 1]}
end
for _ = 1, ROUNDS * STEPS do
  for i = 0, #walkers - 1 do
    local walker = walkers[i + 1]
    walker.x = (walker.x * 5 + i) % 101
    walker.y = (walker.y + walker.x) % 103
    local key = walker.y * 4096 + walker.x
    local cell = cells[key]
    if not cell then
      cells[key] = {visits = 1, last = i}
    elseif cell.visits == 3 then
      cells[key] = nil
      walker.hp = walker.hp + cell.last % 5
    else
      cell.visits = cell.visits + 1
    end
    bag[walker.good] = (bag[walker.good] or 0) + walker.hp % 3
  end
end
for _, good in ipairs(goods) do score = (score * 31 + bag[good]) % 1000003 end
print(score)
