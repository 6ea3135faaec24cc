-- Store what a process knows of the time, unless the clock has been reset since it looked.
local clock = KEYS[1]
local resets, latest_ms = tonumber(ARGV[1]), ARGV[2]

local stored_resets, stored_ms = unpack(redis.call('HMGET', clock, 'resets', 'latest_ms'))
if tonumber(stored_resets or 0) ~= resets then
  return
end
if tonumber(stored_ms or 0) > tonumber(latest_ms) then
  latest_ms = stored_ms
end
-- A store that is full refuses the write, and must still open.
redis.pcall('HSET', clock, 'latest_ms', latest_ms, unpack(ARGV, 3))
