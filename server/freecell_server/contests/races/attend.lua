-- Say who is subscribed to a race on one process, for the length of a lease.
-- Without a report, the earlier one is withdrawn.
local attendance = KEYS[1]
local reporter, lease_ms, channel, news, report = unpack(ARGV)

local before = redis.call('HGET', attendance, reporter)
if report then
  redis.call('HSET', attendance, reporter, string.format('%d %s', now_ms() + lease_ms, report))
  redis.call('PEXPIRE', attendance, lease_ms)
else
  redis.call('HDEL', attendance, reporter)
end
if (before and string.match(before, '^%d+ (.*)$') or nil) ~= report then
  redis.call('SPUBLISH', channel, news)
end
