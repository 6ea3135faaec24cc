-- Put before every script on Kvrocks. It stands in for the three things that Kvrocks lacks.
local kvrocks = redis
local redis = setmetatable({}, {__index = kvrocks})

function redis.call(command, ...)
  if command == 'SPUBLISH' then
    return kvrocks.call('PUBLISH', ...)
  elseif command == 'PUBSUB' then
    -- A script cannot count a channel's subscribers, so it must assume that there are some.
    return {select(2, ...), math.huge}
  elseif command == 'PEXPIRE' and select(3, ...) == 'NX' then
    local key, milliseconds = ...
    return kvrocks.call('PTTL', key) == -1 and kvrocks.call('PEXPIRE', key, milliseconds) or 0
  end
  return kvrocks.call(command, ...)
end
