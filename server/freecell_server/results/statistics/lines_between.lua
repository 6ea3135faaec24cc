-- For each of several scorecards, its lines between two bounds, as one text.
local after, before = ARGV[1], ARGV[2]

local found = {}
for index, scorecard in ipairs(KEYS) do
  found[index] = table.concat(redis.call('ZRANGE', scorecard, after, before, 'BYLEX'), '\n')
end
return found
