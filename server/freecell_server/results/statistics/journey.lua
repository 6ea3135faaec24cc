-- Make a deal's mark on the map agree with one of its games as it stands now.
local deal, game, mark, stretch, place = 'g' .. ARGV[1], ARGV[2], ARGV[3], 'S' .. ARGV[4], ARGV[5]
local best_first = { 'w', 'h', 't' }

for _, other in ipairs(best_first) do
  remove(deal .. other .. game)
end
add(deal .. mark .. game)

for _, best in ipairs(best_first) do
  if after(deal .. best, '') then
    local marks = after(stretch, '') or string.rep('.', 100)
    remove(stretch .. marks)
    add(stretch .. marks:sub(1, place) .. best .. marks:sub(place + 2))
    return
  end
end
