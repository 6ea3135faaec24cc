-- A race's fields, and the attendance that each living process has reported.
local race, attendance = KEYS[1], KEYS[2]

local now, reports = now_ms(), {}
for _, entry in ipairs(redis.call('HVALS', attendance)) do
  local lease_until, report = string.match(entry, '^(%d+) (.*)$')
  if tonumber(lease_until) > now then
    table.insert(reports, report)
  end
end
return {redis.call('HGETALL', race), reports}
