-- Make a scorecard agree with one result as it stands now.
local finish, won, counts = ARGV[1], ARGV[2] == '1', ARGV[3] == '1'
local day, start, win = ARGV[4], ARGV[5], ARGV[6]

set_outcome(finish, won)

local change = counts and add or remove
for index = 7, #ARGV do
  change(ARGV[index])
end

if day ~= '' then
  -- Only a day's earliest game is kept. A merge can bring one that is earlier still.
  local kept = after('d' .. day, '')
  if not kept or not before('d' .. day, start) then
    if kept then
      remove('d' .. day .. kept)
    end
    add('d' .. day .. start .. (counts and ' ' .. win or ''))
    set_day(tonumber(day), counts)
  end
end
