-- Streaks. A change to one result touches only the streaks beside it.

-- Add or remove the line for the wins that follow a loss ('' stands for the very beginning).
local function change_win_streak(change, loss)
  local next_loss = after('l', loss) or '~'
  local length = redis.call('ZLEXCOUNT', scorecard, '(w' .. loss, '(w' .. next_loss)
  if length > 0 then
    change('W' .. digits(length) .. loss)
  end
end

local function change_win_streaks_beside(change, finish)
  change_win_streak(change, before('l', finish) or '')
  if redis.call('ZSCORE', scorecard, 'l' .. finish) then
    change_win_streak(change, finish)
  end
end

local function set_outcome(finish, outcome)
  change_win_streaks_beside(remove, finish)
  for _, other in ipairs({ 'w', 'l', 'h', 'o', 'x' }) do
    remove(other .. finish)
  end
  add(outcome .. finish)
  change_win_streaks_beside(add, finish)
end

-- A day whose win is held does not break a streak, and does not lengthen it.
local function change_daily_streak(change, first, last)
  if first <= last then
    local held = redis.call('ZLEXCOUNT', scorecard, '[H' .. digits(first), '[H' .. digits(last))
    change('s' .. digits(first) .. digits(last))
    change('S' .. digits(last - first + 1 - held) .. digits(first))
  end
end

-- Remove the streak that holds a day, and return its first and last days.
local function take_daily_streak(day)
  local streak = before('s', digits(day) .. '~')
  if streak and tonumber(streak:sub(8)) >= day then
    local first, last = tonumber(streak:sub(1, 7)), tonumber(streak:sub(8))
    change_daily_streak(remove, first, last)
    return first, last
  end
end

local function set_day(day, won, held)
  local first, last = take_daily_streak(day)
  first = take_daily_streak(day - 1) or first or day
  last = select(2, take_daily_streak(day + 1)) or last or day
  local mark = held and add or remove
  mark('H' .. digits(day))
  if won or held then
    change_daily_streak(add, first, last)
  else
    change_daily_streak(add, first, day - 1)
    change_daily_streak(add, day + 1, last)
  end
end
