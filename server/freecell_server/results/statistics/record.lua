-- Make a scorecard agree with one result as it stands now. A daily attempt comes with its day.
-- Returns the start of another attempt at that day, or of this one, whichever was begun later.
local result = cjson.decode(ARGV[1])

set_outcome(result.finish, result.outcome)

local change = result.counts and add or remove
for _, line in ipairs(result.bests) do
  change(line)
end

if result.late then
  local mark = result.outcome == 'w' and add or remove
  mark(result.late)
end

local attempt = result.attempt
if not attempt then
  return nil
end
-- Only a day's earliest attempt is kept. A merge can bring one that is earlier still.
local kind = 'd' .. attempt.day
local kept = after(kind, '')
if before(kind, attempt.start) then
  return attempt.start
end
if kept then
  remove(kind .. kept)
end
add(kind .. attempt.start .. (result.counts and ' ' .. attempt.win or ''))
set_day(tonumber(attempt.day), result.counts, attempt.held)
local displaced = kept and kept:sub(1, #attempt.start)
return displaced ~= attempt.start and displaced or nil
