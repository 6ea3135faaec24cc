-- Say who follows a race on one process, for the length of a lease.
local attendance = KEYS[1]
local room, report, lease_ms, channel, news = unpack(ARGV)

local before = redis.call('HGET', attendance, room)
if report == '' then
  redis.call('HDEL', attendance, room)
else
  redis.call('HSET', attendance, room, string.format('%d %s', now_ms() + lease_ms, report))
  redis.call('PEXPIRE', attendance, lease_ms)
end
if (before and string.match(before, '^%d+ (.*)$') or '') ~= report then
  redis.call('SPUBLISH', channel, news)
end
