-- Make a run of the gauntlet agree with one of its games as it stands now.
local run, number, finish, outcome = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4]
local games = 'g' .. run

local function count(kind, below)
  return redis.call('ZLEXCOUNT', scorecard, '(' .. kind, '(' .. kind .. below)
end

-- Add or remove the lines that sum the run up. A game's line is seven digits and its finish.
local function change_summary(change)
  local loss = after(games .. 'l', '')
  local ending = loss and loss:sub(1, 7) or '~'
  local wins = count(games .. 'w', ending)
  local last_win = before(games .. 'w', ending) or ''
  local last_held = before(games .. 'h', ending) or ''
  if wins > 0 then
    change('W' .. digits(wins) .. last_win:sub(8))
  end
  if loss then
    change('E' .. loss:sub(8))
  elseif last_win ~= '' or last_held ~= '' then
    local reached = math.max(tonumber(last_win:sub(1, 7)) or 0, tonumber(last_held:sub(1, 7)) or 0)
    local held = count(games .. 'h', ending)
    local parts = { digits(wins), digits(held), digits(reached), run, last_win:sub(8) }
    change('A' .. table.concat(parts, ' '))
  end
end

change_summary(remove)
for _, other in ipairs({ 'w', 'h', 'l' }) do
  remove(games .. other .. digits(number) .. finish)
end
-- Around a merge, a step can be dealt under each of two ids. Only the first to end is kept.
local is_first = true
for _, kind in ipairs({ 'w', 'h', 'l' }) do
  local other = after(games .. kind .. digits(number), '')
  if other and other < finish then
    is_first = false
  elseif other then
    remove(games .. kind .. digits(number) .. other)
  end
end
if is_first then
  add(games .. outcome .. digits(number) .. finish)
end
change_summary(add)
