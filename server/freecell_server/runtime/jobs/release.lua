-- End or move a lease, unless the job was scheduled anew or claimed again meanwhile.
local jobs = KEYS[1]
local job, lease_until, next_due = ARGV[1], ARGV[2], ARGV[3]

if tonumber(redis.call('ZSCORE', jobs, job)) ~= tonumber(lease_until) then
  return 0
elseif next_due == '' then
  redis.call('ZREM', jobs, job)
else
  redis.call('ZADD', jobs, next_due, job)
end
return 1
