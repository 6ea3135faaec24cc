-- Redis's own time. Leases use it, since the keys that hold them expire by it too.
local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
