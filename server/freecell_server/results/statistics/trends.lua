-- Make a player's totals agree with one result as it stands now: take out what the game added
-- before, and add it anew. A par of -1 is not yet known, and one of 0 says that no win was found.
local game = cjson.decode(ARGV[1])
local UNKNOWN = -1

local function words(line)
  local found = {}
  for word in line:gmatch('%S+') do
    table.insert(found, word)
  end
  return found
end

-- The first total is of games played, and a line with none goes.
local function add_to_totals(kind, sign, amounts)
  local line = after(kind, '')
  local totals = words(line or '')
  if line then
    remove(kind .. line)
  end
  for index, amount in ipairs(amounts) do
    totals[index] = string.format('%.0f', (tonumber(totals[index]) or 0) + sign * amount)
  end
  if tonumber(totals[1]) > 0 then
    add(kind .. ' ' .. table.concat(totals, ' '))
  end
end

local function count(sign, month, outcome, par, grade, untimed)
  if outcome == 'h' then
    return
  end
  local won = outcome == 'w' and 1 or 0
  local rated = par > 0 and won or 0
  local timed = won * (1 - untimed)
  add_to_totals('M' .. month, sign,
    { 1, won, timed * game.log_time, rated, rated * game.moves, rated * math.max(par, 0), won - timed })
  if grade > 0 then
    add_to_totals('G' .. grade, sign, { 1, won })
  end
end

local function change_bests(change, grade)
  change('T' .. grade .. game.by_time)
  change('F' .. grade .. game.by_moves)
end

local on_deal = 'd' .. game.deal

local function change_unwon(change)
  local loss = before(on_deal .. 'l', '~')
  if loss and not after(on_deal .. 'w', '') then
    change('X' .. loss)
  end
end

local kind = 'g' .. game.finish
local par, grade = UNKNOWN, 0
local earlier = after(kind, '')
if earlier then
  local was = words(earlier)
  par, grade = tonumber(was[3]), tonumber(was[4])
  count(-1, was[1], was[2], par, grade, tonumber(was[5]) or 0)
  change_bests(remove, grade)
  remove(kind .. earlier)
end
par, grade = game.par or par, game.grade or grade
count(1, game.month, game.outcome, par, grade, game.untimed)
add(string.format('%s %s %s %d %d %d', kind, game.month, game.outcome, par, grade, game.untimed))
if game.counts and grade > 0 then
  change_bests(add, grade)
end
local mark = par == UNKNOWN and add or remove
mark('u' .. game.finish)

change_unwon(remove)
remove(on_deal .. 'l' .. game.finish)
remove(on_deal .. 'w' .. game.finish)
add(on_deal .. ((game.outcome == 'l' and par ~= 0) and 'l' or 'w') .. game.finish)
change_unwon(add)
return { math.max(par, 0), grade }
